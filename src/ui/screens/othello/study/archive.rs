//! The games of an archive that pass its filter and reached a position.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::form::{GameForm, Labels};
use super::{Review, game_line, own_games};
use crate::game_core::othello::{Color, Game};

use crate::store::archive::{ArchiveView, Bookmark, Filter};
use crate::support::clean::narrow;
use crate::text::Say;
use crate::text::othello::study;
use crate::text::othello::study::StudyText::{
    self, FromYear, Opponent, Player, ToYear, Tournament,
};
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
    texts: &[Player, Opponent, Tournament, FromYear, ToYear],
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
            games: view.survey(line.position()).games,
            view,
            line,
            job: Running::default(),
        })
    }

    /// The archive becomes the board's from now on, unless it was pasted or holds only positions.
    fn set_filter(&mut self, filter: Filter, context: &mut Context) {
        self.view.filter = filter;
        self.games = self.view.survey(self.line.position()).games;
        if let (Some(bookmark), true) = (self.view.bookmark(), self.view.archive.has_games()) {
            context.preferences.archive = Some(self.view.clone());
            context.write(|store| store.update(|it: &mut Bookmark| *it = bookmark));
        }
    }
}

/// An archive that is opened again has the filter that it had.
fn take_bookmark(picker: &mut PreviewPicker<ArchiveShelf>, saved: Bookmark, context: &mut Context) {
    let view = picker.shelf.view.clone();
    let is_same = view.bookmark().is_some_and(|it| it.path == saved.path);
    let filter = if is_same { saved.filter } else { view.filter };
    picker.shelf.set_filter(filter, context);
}

fn texts_of(filter: Filter) -> Vec<String> {
    let year = |year: Option<u16>| year.map_or(String::new(), |it| it.to_string());
    let (from, to) = (year(filter.from_year), year(filter.to_year));
    vec![filter.player, filter.opponent, filter.tournament, from, to]
}

fn filter_of(texts: &[String], color: Option<Color>) -> Filter {
    // A year counts once it has all four digits.
    let year = |text| narrow(text).parse().ok().filter(|&year| year >= 1000);
    Filter {
        player: texts[0].clone(),
        opponent: texts[1].clone(),
        tournament: texts[2].clone(),
        from_year: year(&texts[3]),
        to_year: year(&texts[4]),
        color,
    }
}

impl Shelf for ArchiveShelf {
    const HEADING: &dyn Say = &StudyText::ArchiveTitle;
    const RULES: &dyn Say = &StudyText::ArchiveRules;

    fn title(&self, count: usize, look: Look) -> String {
        let mut parts = study::filter(&self.view.filter, look.language);
        parts.insert(0, look.say(StudyText::Games { count }));
        parts.join(" · ")
    }

    fn len(&self) -> usize {
        self.games.len()
    }

    fn line(&self, index: usize, width: u16, look: Look) -> Line<'static> {
        let (archive, index) = (&self.view.archive, self.games[index]);
        let mut details = archive.details(index).unwrap_or_default();
        details.result = archive.outcome(index);
        game_line(&details, &format!("#{}", index + 1), width, look)
    }

    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String {
        let record = self.view.archive.record(self.games[index]);
        let record = record.unwrap_or_default();
        super::show(record.game.position(), frame, area);
        study::details(record.details)
    }

    fn advice(&self, look: Look) -> String {
        look.say(match self.view.archive.problem_count() {
            _ if self.games.is_empty() => StudyText::NoneFound,
            0 => StudyText::HowToBrowse,
            count => StudyText::LeftOut { count },
        })
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        let (view, archive, line) = (&self.view, &self.view.archive, &self.line);
        let record = || archive.record(self.games[chosen?]);
        match *event {
            Event::Command(Command::Confirm) => match record() {
                Some(record) => context.open(Review::new(record).among(view, line)),
                None => return false,
            },
            Event::Command(Command::Analyse) => {
                context.open(Review::new(line.clone()).among(view, line))
            }
            Event::Command(Command::Filter) => {
                let (color, texts) = (view.filter.color, texts_of(view.filter.clone()));
                context.open(GameForm::new(&FILTER, texts, color));
            }
            Event::Filled(ref texts, color) => self.set_filter(filter_of(texts, color), context),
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
                let rows = archive.problems().iter().map(|it| context.say(it));
                let title = context.say(StudyText::Problems);
                context.open(Picker::new(title, command, rows.collect()));
            }
            Event::Picked(_, row) => match Review::of_sheet_in(&archive.problems()[row].cause) {
                Some(review) => context.open(review),
                None => context.refuse(&archive.problems()[row]),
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
        commands.extend((archive.problem_count() > 0).then_some(Command::Problems));
        commands
    }
}
