//! The games of an archive that pass its filter and reached a position.

use ratatui::text::Line;

use super::form::GameForm;

use super::{Review, game_line, own_games};
use crate::game_core::othello::{Color, Game};
use crate::notation::othello::Details;
use crate::store::archive::{ArchiveView, Bookmark, Filter};
use crate::support::clean::narrow;
use crate::text::Say;
use crate::text::othello::study::{self, StudyText};
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::Picker;
use crate::ui::screens::othello::learn;
use crate::ui::screens::othello::picker::{Preview, PreviewPicker, Shelf};

pub struct ArchiveShelf {
    view: ArchiveView,
    /// The moves that lead to the position.
    line: Game,
    games: Vec<usize>,
    has_puzzles: bool,
    /// The reading of the bookmark, or the keeping of the player's games.
    job: Running,
}

impl ArchiveShelf {
    pub fn at(view: ArchiveView, line: Game) -> Box<PreviewPicker<ArchiveShelf>> {
        let (games, has_puzzles) = (
            view.survey(line.position()).games,
            view.archive.has_puzzles(),
        );
        PreviewPicker::of(ArchiveShelf {
            view,
            line,
            games,
            has_puzzles,
            job: Running::default(),
        })
    }

    fn details(&self, index: usize) -> Details {
        let (archive, index) = (&self.view.archive, self.games[index]);
        Details {
            result: archive.outcome(index),
            ..archive.details(index).unwrap_or_default()
        }
    }

    fn ask_for_filter(&self, context: &mut Context) {
        let filter = self.view.filter.clone();
        let year = |year: Option<u16>| year.map_or(String::new(), |it| it.to_string());
        let texts = vec![
            (StudyText::Player, filter.player),
            (StudyText::Opponent, filter.opponent),
            (StudyText::Tournament, filter.tournament),
            (StudyText::FromYear, year(filter.from_year)),
            (StudyText::ToYear, year(filter.to_year)),
        ];
        context.open(GameForm::new(
            StudyText::Filter,
            texts,
            [StudyText::Playing, StudyText::EitherColor],
            filter.color,
        ));
    }

    /// The archive becomes the board's from now on, unless it was pasted or holds only positions.
    fn set_filter(&mut self, filter: Filter, context: &mut Context) {
        self.view.filter = filter;
        self.games = self.view.survey(self.line.position()).games;
        if let Some(bookmark) = self
            .view
            .bookmark()
            .filter(|_| self.view.archive.has_games())
        {
            context.preferences.archive = Some(self.view.clone());
            context.write(|store| store.update(|it: &mut Bookmark| *it = bookmark));
        }
    }
}

fn take_bookmark(picker: &mut PreviewPicker<ArchiveShelf>, saved: Bookmark, context: &mut Context) {
    let view = &picker.shelf.view;
    let is_same = view.bookmark().is_some_and(|it| it.path == saved.path);
    let filter = if is_same {
        saved.filter
    } else {
        view.filter.clone()
    };
    picker.shelf.set_filter(filter, context);
}

fn filter_of(texts: &[String], color: Option<Color>) -> Filter {
    // A year counts once it has all four digits.
    let year = |text| {
        narrow(text)
            .trim()
            .parse()
            .ok()
            .filter(|&year| year >= 1000)
    };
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
        let filter = study::filter(&self.view.filter, look.language);
        [vec![look.say(StudyText::Games { count })], filter]
            .concat()
            .join(" · ")
    }

    fn len(&self) -> usize {
        self.games.len()
    }

    fn line(&self, index: usize, width: u16, look: Look) -> Line<'static> {
        game_line(
            &self.details(index),
            &format!("#{}", self.games[index] + 1),
            width,
            look,
        )
    }

    fn preview(&self, index: usize, _: Look) -> Preview {
        let record = self
            .view
            .archive
            .record(self.games[index])
            .unwrap_or_default();
        Preview::new(record.game.position(), study::details(record.details))
    }

    fn advice(&self, look: Look) -> String {
        look.say(match self.view.archive.problem_count() {
            _ if self.games.is_empty() => StudyText::NoneFound,
            0 => StudyText::HowToBrowse,
            count => StudyText::LeftOut { count },
        })
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        match event {
            Event::Command(Command::Confirm) => {
                let record = chosen.and_then(|index| self.view.archive.record(self.games[index]));
                record
                    .into_iter()
                    .for_each(|it| context.open(Review::new(it).beside(&self.view).at(&self.line)));
            }
            Event::Command(Command::Analyse) => {
                context.open(Review::new(self.line.clone()).beside(&self.view))
            }
            Event::Command(Command::Filter) => self.ask_for_filter(context),
            Event::Filled(texts, color) => self.set_filter(filter_of(texts, *color), context),
            Event::Shown => {
                self.job = context.start(
                    |worker| worker.reply(worker.store().read().unwrap_or_default()),
                    take_bookmark,
                )
            }
            Event::Command(Command::Mine) => {
                own_games::ask(&self.view.archive, &self.games, context)
            }
            &Event::Picked(Command::Mine, row) => {
                self.job = own_games::keep(&self.view.archive, &self.games, row, context)
            }
            Event::Command(Command::Puzzles) => {
                if let Some(problems) = learn::problems(self.view.archive.puzzles()) {
                    context.open(problems);
                }
            }
            Event::Command(Command::Problems) => {
                let rows = self
                    .view
                    .archive
                    .problems()
                    .iter()
                    .map(|it| context.say(it))
                    .collect();
                context.open(Picker::new(
                    context.say(StudyText::Problems),
                    Command::Problems,
                    rows,
                ));
            }
            &Event::Picked(Command::Problems, row) => {
                let problem = &self.view.archive.problems()[row];
                match Review::of_sheet_in(&problem.cause) {
                    Some(review) => context.open(review),
                    None => context.refuse(problem),
                }
            }
            Event::Paste(text) => super::open_paste(text, context),
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        let puzzles = self.has_puzzles.then_some(Command::Puzzles);
        let problems = (self.view.archive.problem_count() > 0).then_some(Command::Problems);
        puzzles
            .into_iter()
            .chain([Command::Mine, Command::Analyse, Command::Filter])
            .chain(problems)
            .collect()
    }
}
