//! The games of an archive that pass its filter and reached a position.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::form::{GameForm, Labels};
use super::{Review, game_line, own_games};
use crate::game_core::othello::Game;
use crate::store::archive::{ArchiveView, Bookmark, Filter};
use crate::text::Say;
use crate::text::othello::study;
use crate::text::othello::study::StudyText::{self, Opponent, Player, Tournament, Years};
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::{Running, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Picker;
use crate::ui::screens::othello::learn;
use crate::ui::screens::picker::{PreviewPicker, Shelf};

static FILTER: Labels = Labels {
    title: StudyText::Filter,
    texts: [Player, Opponent, Tournament, Years],
    side: [StudyText::Playing, StudyText::EitherColor],
};

pub struct ArchiveShelf {
    view: ArchiveView,
    /// The moves that lead to the position.
    line: Game,
    games: Vec<usize>,
    /// The reading of the bookmark, or the keeping of the player's games.
    job: Running,
}

impl ArchiveShelf {
    pub fn at(view: ArchiveView, line: Game) -> Box<PreviewPicker<ArchiveShelf>> {
        PreviewPicker::of(ArchiveShelf {
            games: view.archive.survey(line.position(), &view.filter).games,
            view,
            line,
            job: Running::default(),
        })
    }

    /// Makes this the board's archive, now and after a restart. A file of positions is none.
    fn put_on_the_board(&self, context: &mut Context) {
        let ArchiveView { archive, filter } = self.view.clone();
        if archive.has_games() {
            context.preferences.archive = Some(self.view.clone());
            if let Some(path) = archive.path.clone() {
                context.write(|store| store.update(|it| *it = Bookmark { path, filter }));
            }
        }
    }

    fn set_filter(&mut self, filter: Filter, context: &mut Context) {
        let (archive, on_board) = (&self.view.archive, context.preferences.archive.as_ref());
        self.games = archive.survey(self.line.position(), &filter).games;
        self.view.filter = filter;
        if on_board.is_some_and(|it| Arc::ptr_eq(&it.archive, archive)) {
            self.put_on_the_board(context);
        }
    }
}

/// An archive that is opened again has the filter that it had. An evening's few games do not take
/// the place of another.
fn take_bookmark(picker: &mut PreviewPicker<ArchiveShelf>, saved: Bookmark, context: &mut Context) {
    let (archive, shelf) = (picker.shelf.view.archive.clone(), &mut picker.shelf);
    let is_same = archive.path.as_ref() == Some(&saved.path);
    if is_same {
        shelf.set_filter(saved.filter, context);
    }
    if is_same || saved.path.is_empty() || archive.len() > own_games::MOST_GAMES {
        shelf.put_on_the_board(context);
    }
}

impl Shelf for ArchiveShelf {
    const HEADING: &dyn Say = &StudyText::ArchiveTitle;
    const RULES: &dyn Say = &StudyText::ArchiveRules;
    const IS_SHORT: bool = false;

    fn title(&self, count: usize, look: Look) -> String {
        let Filter { texts, color } = self.view.filter.clone();
        let mut parts = vec![look.say(StudyText::Games { count })];
        parts.extend(texts.into_iter().filter(|it| !it.is_empty()));
        parts.extend(color.map(|it| look.say(it)));
        parts.join(" · ")
    }

    fn len(&self) -> usize {
        self.games.len()
    }

    fn line(&self, index: usize, width: u16, look: Look) -> Line<'static> {
        let (archive, index) = (&self.view.archive, self.games[index]);
        let label = format!("#{}", index + 1);
        game_line(&archive.record(index).details, &label, width, look)
    }

    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String {
        let record = self.view.archive.record(self.games[index]);
        super::show(record.game.position(), frame, area);
        study::details(&record.details)
    }

    fn advice(&self, look: Look) -> String {
        look.say(match self.view.archive.problem_count {
            _ if self.games.is_empty() => StudyText::NoneFound,
            0 => StudyText::HowToBrowse,
            count => StudyText::LeftOut { count },
        })
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        let (view, archive, line) = (&self.view, &self.view.archive, &self.line);
        match *event {
            Event::Command(Command::Confirm) => match chosen {
                Some(row) => context.open(Review::new(archive.record(self.games[row])).at(line)),
                None => return false,
            },
            Event::Command(Command::Analyse) => {
                self.put_on_the_board(context);
                context.open(Review::new(line.clone()))
            }
            Event::Command(Command::Filter) => {
                let Filter { texts, color } = view.filter.clone();
                context.open(GameForm::new(&FILTER, texts, color));
            }
            Event::Filled(ref texts, color) => {
                let texts = texts.clone().try_into().unwrap_or_default();
                self.set_filter(Filter { texts, color }, context)
            }
            Event::Shown => {
                let read = |it: &Worker<_>| it.reply(it.store().read().unwrap_or_default());
                self.job = context.start(read, take_bookmark);
            }
            Event::Command(Command::Mine) => own_games::ask(archive, &self.games, context),
            Event::Picked(Command::Mine, row) => {
                self.job = own_games::keep(archive, &self.games, row, context)
            }
            Event::Command(Command::Puzzles) => match learn::problems(archive.puzzles()) {
                Some(problems) => context.open(problems),
                None => return false,
            },
            Event::Command(command @ Command::Problems) => {
                let rows = archive.problems.iter().map(|it| context.say(it));
                let title = context.say(StudyText::Problems);
                context.open(Picker::new(title, command, rows.collect()));
            }
            Event::Picked(_, row) => match Review::of_sheet_in(&archive.problems[row].cause) {
                Some(review) => context.open(review),
                None => context.refuse(&archive.problems[row]),
            },
            Event::Paste(ref text) => super::open_paste(text, context),
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        let archive = &self.view.archive;
        let mut commands = Vec::from_iter(archive.has_puzzles().then_some(Command::Puzzles));
        commands.extend([Command::Mine, Command::Analyse, Command::Filter]);
        commands.extend((archive.problem_count > 0).then_some(Command::Problems));
        commands
    }
}
