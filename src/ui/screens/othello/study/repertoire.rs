//! A player's repertoire: its lines in a list, and adding one from anywhere.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Review;
use super::drill::DrillScreen;
use crate::game_core::othello::{Color, Game};
use crate::notation::othello::opening_name;
use crate::store::StoreError;
use crate::study::repertoire::{Drill, Repertoire};
use crate::text::Say;
use crate::text::keys::KeyLabel;
use crate::text::othello::review::squares;
use crate::text::othello::study::StudyText;
use crate::ui::framework::Look;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::Event;
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{self, Confirmation};
use crate::ui::screens::picker::{PreviewPicker, Shelf};

/// Asks whose repertoire a line is for. The row that is picked goes to [`add`].
pub fn ask_for_side(context: &mut Context) {
    let rows = Color::BOTH.map(|color| context.say(StudyText::WhenIAm { color }));
    let title = context.say(StudyText::AddLine);
    context.open(dialog::Picker::new(title, Command::AddLine, rows.into()));
}

pub fn add(row: usize, line: Game, context: &mut Context) {
    let color = Color::BOTH[row];
    if !Repertoire::can_hold(color, &line) {
        return context.refuse(StudyText::NoLine { color });
    }
    context.write(move |store| store.update(move |it: &mut Repertoire| it.add(color, &line)));
    context.praise(StudyText::LineAdded { color });
}

#[derive(Default)]
pub struct RepertoireShelf {
    repertoire: Repertoire,
    reading: Running,
}

type Picker = PreviewPicker<RepertoireShelf>;

fn take(picker: &mut Picker, read: Result<Repertoire, StoreError>, context: &mut Context) {
    picker.shelf.repertoire = read.map_err(|it| context.warn(it)).unwrap_or_default();
}

impl Shelf for RepertoireShelf {
    const HEADING: &dyn Say = &StudyText::RepertoireTitle;
    const RULES: &dyn Say = &StudyText::RepertoireRules;
    const OPENING: KeyLabel = KeyLabel::Drill;

    fn title(&self, count: usize, look: Look) -> String {
        look.say(StudyText::Lines { count })
    }

    fn len(&self) -> usize {
        self.repertoire.lines().len()
    }

    fn line(&self, index: usize, _: u16, look: Look) -> Line<'static> {
        let line = &self.repertoire.lines()[index];
        let (game, stars) = (line.game(), "★".repeat(line.streak.min(3).into()));
        Line::from_iter([
            Span::styled(format!(" {}", look.say(line.color)), look.theme.info),
            Span::styled(format!(" {stars:3} "), look.theme.accent),
            Span::raw(opening_name(&game).map_or(String::new(), |name| look.say(name) + "  ")),
            Span::styled(squares(game.squares()), look.theme.dim),
        ])
    }

    fn preview(&self, index: usize, frame: &mut DrawContext, area: Rect) -> String {
        let game = self.repertoire.lines()[index].game();
        super::show(game.position(), frame, area);
        squares(game.squares())
    }

    fn advice(&self, look: Look) -> String {
        look.say(match self.len() {
            0 => StudyText::RepertoireRules,
            _ => StudyText::HowToDrill,
        })
    }

    fn update(&mut self, event: &Event, chosen: Option<usize>, context: &mut Context) -> bool {
        let line = chosen.map(|index| self.repertoire.lines()[index].clone());
        match (event, line) {
            (Event::Shown, _) => {
                self.reading = context.start(|worker| worker.reply(worker.store().read()), take)
            }
            (Event::Command(Command::Confirm), Some(line)) => {
                let drill = Drill::new(&line, context.seed().value);
                context.open(DrillScreen::new(self.repertoire.clone(), drill));
            }
            (Event::Command(Command::Analyse), Some(line)) => {
                context.open(Review::new(line.game()))
            }
            (Event::Command(Command::Delete), Some(_)) => context.open(Confirmation::new(
                context.say(StudyText::DeleteLine),
                Command::Delete,
            )),
            (Event::Confirmed(Command::Delete), Some(line)) => {
                self.repertoire.remove(&line);
                context
                    .write(move |store| store.update(move |it: &mut Repertoire| it.remove(&line)));
            }
            _ => return false,
        }
        true
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Analyse, Command::Delete]
    }

    fn suggested(&self) -> usize {
        let (mut lines, due) = (
            self.repertoire.lines().iter(),
            self.repertoire.next_to_drill(),
        );
        lines.position(|it| Some(it) == due).unwrap_or(0)
    }
}
