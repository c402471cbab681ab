//! The list of lessons, or of puzzle grades, with what has been solved.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::desk::Desk;
use super::{finished, layout, phrases, stars};
use crate::game_core::othello::Position;
use crate::session::Session;
use crate::session::learn::{self, Chapter, Exercise, Topic, puzzles};
use crate::store::StoreError;
use crate::store::progress::Progress;
use crate::text::keys::KeyLabel;
use crate::text::learn::LearnText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::inset;
use crate::ui::framework::job::{Pending, Worker};
use crate::ui::framework::keymap::Command;
use crate::ui::framework::text_layout::padded;
use crate::ui::screens::othello::board::Board;
use crate::ui::widgets::list::Selection;

/// How many of the latest finished games are searched for mistakes.
const RECENT_GAMES: usize = 20;

pub struct Shelf {
    title: LearnText,
    chapters: Vec<Chapter>,
    progress: Progress,
    loading: Option<Pending<Result<Progress, StoreError>>>,
    /// The search for the player's mistakes, while it runs.
    search: Option<Pending<Vec<Exercise>>>,
    list: Selection,
    /// Until the person moves, the cursor goes to what is next to solve.
    has_moved: bool,
}

impl Shelf {
    pub fn of_lessons() -> Shelf {
        Shelf::new(LearnText::Lessons, learn::lessons())
    }

    /// The grades, and last the player's own mistakes, for which it starts to search.
    pub fn of_puzzles(context: &mut Context) -> Shelf {
        let mut chapters = puzzles::stock();
        chapters.push(Chapter {
            topic: Topic::Mistakes,
            exercises: Vec::new(),
        });
        Shelf {
            search: Some(context.think(find_mistakes).into()),
            ..Shelf::new(LearnText::Puzzles, chapters)
        }
    }

    fn new(title: LearnText, chapters: Vec<Chapter>) -> Shelf {
        Shelf {
            title,
            chapters,
            progress: Progress::default(),
            loading: None,
            search: None,
            list: Selection::choosing(0),
            has_moved: false,
        }
    }

    fn chosen(&self) -> Option<&Chapter> {
        self.chapters.get(self.list.chosen?)
    }

    fn take_replies(&mut self, context: &mut Context) {
        if let Some(mistakes) = finished(&mut self.search)
            && let Some(last) = self.chapters.last_mut()
        {
            last.exercises = mistakes;
        }
        match finished(&mut self.loading) {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(error)) => context.warn(error),
            None => return,
        }
        if !self.has_moved {
            let (from, count) = (self.list.chosen.unwrap_or(0), self.chapters.len());
            let mut onwards = (from..from + count).map(|index| index % count);
            let next = onwards.find(|&at| self.progress.next_in(&self.chapters[at]).is_some());
            self.list.chosen = next.or(self.list.chosen);
        }
    }

    fn open(&mut self, context: &mut Context) {
        if let Some(chapter) = self.chosen().filter(|it| !it.exercises.is_empty()) {
            let desk = Desk::new(self.title.clone(), chapter.clone(), self.progress.clone());
            context.open(Box::new(desk));
            self.has_moved = false;
        }
    }

    fn about(&self, frame: &DrawContext, chapter: &Chapter) -> String {
        let empties = (chapter.exercises.iter()).map(|each| each.position.empties().len());
        frame.say(match &chapter.topic {
            Topic::Lesson { about, .. } => return frame.say(about),
            Topic::Puzzles(_) => LearnText::AboutGrade {
                least: empties.clone().min().unwrap_or(0),
                most: empties.max().unwrap_or(0),
            },
            Topic::Mistakes if self.search.is_some() => LearnText::Searching,
            Topic::Mistakes if chapter.exercises.is_empty() => LearnText::NoMistakes,
            Topic::Mistakes => LearnText::AboutMistakes,
        })
    }

    fn draw_list(&self, frame: &mut DrawContext, area: Rect) {
        let inner = frame.pane(area, Pane::Main, "", false);
        let line = |frame: &DrawContext, index: usize| {
            let chapter = &self.chapters[index];
            let title = padded(&frame.say(&chapter.topic), inner.width.saturating_sub(15));
            let name = [
                Span::styled(format!("{:>2} ", index + 1), frame.theme.dim),
                Span::raw(title + " "),
            ];
            Line::from_iter(
                name.into_iter()
                    .chain(stars(frame, chapter, &self.progress)),
            )
        };
        (self.list).draw(frame, inner, Pane::Main, self.chapters.len(), line);
    }
}

fn find_mistakes(worker: &Worker<Vec<Exercise>>) {
    // The menu and the list of saved games name any file that cannot be read.
    let saved = worker.store().games().flatten();
    let games = saved
        .take_while(|_| !worker.stop.is_raised())
        .filter_map(|game| match game.session.into_local() {
            Session::Othello(session) if session.outcome().is_some() => Some(session),
            _ => None,
        });
    let mut mistakes: Vec<Exercise> = Vec::new();
    for game in games.take(RECENT_GAMES) {
        let found = puzzles::mistake(&game, &mut worker.engine(), &worker.stop);
        mistakes.extend(found.filter(|new| mistakes.iter().all(|old| old.id != new.id)));
    }
    worker.reply(mistakes);
}

impl Screen for Shelf {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.has_moved |= self.list.update(&event, Pane::Main, self.chapters.len());
        match event {
            Event::Shown => {
                let reading = context.think(|worker| worker.reply(worker.store().read()));
                self.loading = Some(reading.into());
            }
            Event::Replied => self.take_replies(context),
            Event::Command(Command::Back) => context.close(),
            Event::Command(Command::Confirm)
            | Event::Click(Target::Row(Pane::Main, _) | Target::Square(_)) => self.open(context),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let chapters = self.chapters.iter();
        let solved = chapters.clone().map(|it| self.progress.count(it)).sum();
        let all = chapters.map(|it| it.exercises.len()).sum();
        let corner = frame.say(LearnText::Solved { solved, all });
        frame.heading(&frame.say(&self.title), &corner);

        let (board, side) = layout(frame);
        let rows = Constraint::Max(self.chapters.len() as u16 + 2);
        let [list, about] = Layout::vertical([rows, Constraint::Min(5)]).areas(side);
        self.draw_list(frame, list);
        let Some(chapter) = self.chosen() else { return };
        let next = (chapter.exercises).get(self.progress.next_in(chapter).unwrap_or(0));
        Board::new(next.map_or(Position::START, |next| next.position)).draw(frame, board);
        let inner = inset(frame.panel(about, &frame.say(&chapter.topic), false), 1);
        let text = phrases(&self.about(frame, chapter), inner.width, frame.theme.base);
        frame.lines(inner, text);
        if solved == all {
            let cheer = Span::styled(frame.say(LearnText::AllDone), frame.theme.good);
            frame.status(Span::default(), cheer);
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Confirm, Command::Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        LearnText::Rules.say(language)
    }
}
