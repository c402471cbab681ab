//! The sets of puzzles with their stars, and the mistakes from the player's own games.

use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::exercise::{ExerciseScreen, Exit};
use crate::game_core::othello::Position;
use crate::learn::othello::puzzles::{self, PuzzleSet};
use crate::learn::othello::{Chapter, Exercise, Topic};
use crate::text::keys::KeyLabel;
use crate::text::othello::learn::{self, LearnText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::inset;
use crate::ui::framework::job::{Pending, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::{columns, padded};
use crate::ui::screens::path::ProgressTracker;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::stars::{BigStars, star_line};

pub struct PuzzleList {
    /// The player's own mistakes come last.
    chapters: Vec<Chapter>,
    tracker: ProgressTracker,
    mistakes: Search,
    list: Selection,
    /// Until the person moves it, the cursor goes to the set that they need most.
    has_moved: bool,
}

enum Search {
    NotStarted,
    Running(Pending<Vec<Exercise>>),
    Done,
}

impl Default for PuzzleList {
    fn default() -> PuzzleList {
        let mistakes = Chapter {
            topic: Topic::Mistakes,
            exercises: Vec::new(),
        };
        PuzzleList {
            chapters: PuzzleSet::all()
                .map(PuzzleSet::chapter)
                .chain([mistakes])
                .collect(),
            tracker: ProgressTracker::default(),
            mistakes: Search::NotStarted,
            list: Selection::choosing(0),
            has_moved: false,
        }
    }
}

impl PuzzleList {
    fn chosen(&self) -> Option<&Chapter> {
        self.chapters.get(self.list.chosen?)
    }

    /// The row of the set whose theme the player keeps missing.
    fn recommended(&self) -> Option<usize> {
        let weakness = self.tracker.progress().weakness()?;
        PuzzleSet::all().position(|set| set == weakness)
    }

    fn search_for_mistakes(&mut self, context: &mut Context) {
        match &mut self.mistakes {
            Search::NotStarted => {
                self.mistakes = Search::Running(context.think(find_mistakes).into())
            }
            Search::Running(search) => {
                if let (Some(found), Some(last)) = (search.take(), self.chapters.last_mut()) {
                    last.exercises = found;
                    self.mistakes = Search::Done;
                }
            }
            Search::Done => {}
        }
    }

    fn open(&mut self, context: &mut Context) {
        self.has_moved = true;
        if let Some(chapter) = self.chosen().filter(|it| !it.exercises.is_empty()) {
            let screen =
                ExerciseScreen::new(chapter.clone(), self.tracker.progress(), Exit::NextStep);
            context.open(Box::new(screen));
        }
    }

    fn about(&self, chapter: &Chapter, language: Language) -> String {
        match (&chapter.topic, &self.mistakes) {
            (&Topic::Puzzles(set), _) => return learn::about(set).say(language),
            (_, Search::Done) if chapter.exercises.is_empty() => LearnText::NoMistakes,
            (_, Search::Done) => LearnText::AboutMistakes,
            _ => LearnText::Searching,
        }
        .say(language)
    }

    fn draw_list(&self, frame: &mut DrawContext, area: Rect) {
        let inner = frame.pane(area, Pane::Main, "", false);
        let line = |frame: &DrawContext, index: usize| {
            let chapter = &self.chapters[index];
            let digit = if index < 10 {
                ((index + 1) % 10).to_string()
            } else {
                " ".into()
            };
            let note = match self.recommended() == Some(index) {
                true => frame.say(LearnText::ForYou) + " ",
                false => String::new(),
            };
            let width = inner.width.saturating_sub(13 + columns(&note));
            let mut line = Line::from_iter([
                Span::styled(format!(" {digit} "), frame.theme.dim),
                Span::raw(padded(&frame.say(&chapter.topic), width)),
                Span::styled(note, frame.theme.good),
            ]);
            line.extend(star_line(
                frame.look(),
                self.tracker.progress(),
                chapter.ids(),
            ));
            line
        };
        (self.list).draw(frame, inner, Pane::Main, self.chapters.len(), line);
    }
}

fn find_mistakes(worker: &Worker<Vec<Exercise>>) {
    // The menu and the list of saved games name any file that cannot be read.
    let saved = worker.store().games().flatten();
    let games = saved
        .take_while(|_| !worker.stop.is_raised())
        .map(|game| game.session);
    let find = |game: &_| puzzles::mistake(game, &mut worker.engine(), &worker.stop);
    let mut mistakes = puzzles::mistakes(games, find);
    let mut from_library = puzzles::mistakes(worker.store().own_studies(), find);
    from_library.retain(|new| mistakes.iter().all(|old| old.id != new.id));
    mistakes.append(&mut from_library);
    worker.reply(mistakes);
}

impl Screen for PuzzleList {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.tracker.update(&event, context) && !self.has_moved {
            let progress = self.tracker.progress();
            let first_open =
                (self.chapters.iter()).position(|it| progress.first_open(it.ids()).is_some());
            self.list.chosen = self.recommended().or(first_open).or(self.list.chosen);
        }
        self.has_moved |= self.list.update(&event, Pane::Main, self.chapters.len());
        match event {
            Event::Shown | Event::Replied => self.search_for_mistakes(context),
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Confirm)
            | Event::Click(Target::Row(Pane::Main, _) | Target::Square(_)) => self.open(context),
            _ if event.numbered_row().is_some() => {
                self.list.chosen = event.numbered_row();
                self.open(context);
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, progress) = (frame.look(), self.tracker.progress());
        let stars = progress.stars_of(self.chapters.iter().flat_map(Chapter::ids));
        frame.heading(&frame.say(LearnText::Puzzles), &frame.say(stars));

        let (board, side) = board::tall_layout(frame.body());
        let rows = self.chapters.len() as u16 + 2;
        let banner = side
            .height
            .saturating_sub(rows + 9)
            .min(if side.height >= 40 { 13 } else { 7 });
        let [score, list, about] = Layout::vertical([banner, rows, 7])
            .flex(Flex::Center)
            .areas(side);
        self.draw_list(frame, list);
        let Some(chapter) = self.chosen() else { return };
        if banner >= 7 {
            let earned = progress.stars_of(chapter.ids()).earned;
            let halves = Layout::horizontal([2 * banner + 2; 2]).flex(Flex::Center);
            let [star, count] = halves.areas(Rect {
                height: banner - 1,
                ..score
            });
            frame.widget(star, BigStars::new(look, earned.min(1), 1));
            frame.widget(
                count,
                BigText::new(look, &earned.to_string(), frame.theme.accent),
            );
        }
        let next = (chapter.exercises).get(progress.first_open(chapter.ids()).unwrap_or(0));
        frame.widget(
            board,
            Board::new(look, next.map_or(Position::START, |next| next.position)),
        );
        let inner = inset(frame.panel(about, &frame.say(&chapter.topic), false), 1);
        frame.paragraph(
            inner,
            &self.about(chapter, frame.language),
            frame.theme.base,
        );
        let status = match stars.earned == stars.all {
            true => Span::styled(frame.say(LearnText::AllDone), frame.theme.good),
            false => Span::styled(frame.say(LearnText::HowToPick), frame.theme.dim),
        };
        frame.align_status_with(board);
        frame.status(Span::default(), status);
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Confirm, Command::Arrows, Command::Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        LearnText::Rules.say(language)
    }
}
