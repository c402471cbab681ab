//! A player's repertoire: its lines in a list, and the drill on them.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout};
use ratatui::text::{Line, Span};

use super::Review;
use super::openings::draw_line;
use crate::game_core::othello::{Color, Game, Square, SquareSet};
use crate::notation::othello::opening_name;
use crate::store::StoreError;
use crate::study::repertoire::{self, Drill, DrillState, Repertoire};
use crate::text::keys::KeyLabel;
use crate::text::othello::refusal;
use crate::text::othello::review::squares;
use crate::text::othello::study::StudyText;
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{below, inset};
use crate::ui::framework::job::Pending;
use crate::ui::framework::keymap::Command;
use crate::ui::screens::dialog::{Confirmation, Picker};
use crate::ui::widgets::list::Selection;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::othello::board::{self, Board};
use crate::ui::widgets::othello::cursor::{Cursor, Pointing};
use crate::ui::widgets::othello::move_list::{MoveList, MoveListState};

/// Asks whose repertoire a line is for. The row that is picked goes to [`add`].
pub fn ask_for_side(context: &mut Context) {
    let rows = Color::BOTH.map(|color| context.say(StudyText::WhenIAm { color }));
    let title = context.say(StudyText::AddLine);
    context.open(Picker::new(title, Command::AddLine, rows.into()));
}

pub fn add(row: usize, line: Game, context: &mut Context) -> Notice {
    let color = Color::BOTH[row];
    if !Repertoire::can_hold(color, &line) {
        return Notice::bad(context.say(StudyText::NoLine { color }));
    }
    context.write(move |store| store.update(move |it: &mut Repertoire| it.add(color, &line)));
    Notice::good(context.say(StudyText::LineAdded { color }))
}

pub struct RepertoireScreen {
    repertoire: Repertoire,
    reading: Option<Pending<Result<Repertoire, StoreError>>>,
    list: Selection,
}

impl RepertoireScreen {
    pub fn new() -> RepertoireScreen {
        RepertoireScreen {
            repertoire: Repertoire::default(),
            reading: None,
            list: Selection::choosing(0),
        }
    }

    fn chosen(&self) -> Option<&repertoire::Line> {
        let lines = self.repertoire.lines();
        lines.get(self.list.chosen.unwrap_or(0)).or(lines.last())
    }
}

impl Screen for RepertoireScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        (self.list).update(&event, Pane::Main, self.repertoire.lines().len());
        match (event, self.chosen().cloned()) {
            (Event::Shown, _) => {
                let task = context.think(|worker| worker.reply(worker.store().read()));
                self.reading = Some(task.into());
            }
            (Event::Replied, _) => match self.reading.as_mut().and_then(Pending::take) {
                Some(Ok(repertoire)) => self.repertoire = repertoire,
                Some(Err(problem)) => context.warn(problem),
                None => {}
            },
            (Event::Command(Command::Back), _) => context.close(),
            (Event::Command(Command::Confirm), _) => {
                if let Some(drill) = Drill::new(&self.repertoire, context.seed().value) {
                    context.open(Box::new(DrillScreen {
                        repertoire: self.repertoire.clone(),
                        drill,
                        cursor: Cursor::default(),
                        notice: None,
                    }));
                }
            }
            (Event::Command(Command::Analyse), Some(line)) => {
                context.open(Box::new(Review::new(line.game().into())))
            }
            (Event::Command(Command::Delete), Some(_)) => context.open(Confirmation::new(
                context.say(StudyText::DeleteLine),
                Command::Delete,
            )),
            (Event::Confirmed(Command::Delete), Some(line)) => {
                self.repertoire.remove(&line);
                let last = self.repertoire.lines().len().saturating_sub(1);
                self.list.chosen = self.list.chosen.min(Some(last));
                context
                    .write(move |store| store.update(move |it: &mut Repertoire| it.remove(&line)));
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::RepertoireTitle), "");
        let (lines, theme) = (self.repertoire.lines(), frame.theme);
        let game = self
            .chosen()
            .map(repertoire::Line::game)
            .unwrap_or_default();
        let advice = self.chosen().map(|_| frame.say(StudyText::HowToDrill));
        let title = frame.say(StudyText::Lines { count: lines.len() });
        let inner = draw_line(
            frame,
            &game,
            &title,
            Notice::quiet(advice.unwrap_or_default()),
        );
        if lines.is_empty() {
            frame.paragraph(
                inset(inner, 1),
                &frame.say(StudyText::RepertoireRules),
                theme.dim,
            );
        }
        (self.list).draw(frame, inner, Pane::Main, lines.len(), |frame, row| {
            let (line, game) = (&lines[row], lines[row].game());
            let name = opening_name(&game).map(|name| frame.say(name) + "  ");
            Line::from_iter([
                Span::styled(format!(" {}", frame.say(line.color)), theme.info),
                Span::styled(
                    format!(" {:3} ", "★".repeat(line.streak.min(3).into())),
                    theme.accent,
                ),
                Span::raw(name.unwrap_or_default()),
                Span::styled(squares(game.squares()), theme.dim),
            ])
        });
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![Arrows, Confirm, Analyse, Delete, Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Drill
    }

    fn rules(&self, language: Language) -> String {
        StudyText::RepertoireRules.say(language)
    }
}

struct DrillScreen {
    repertoire: Repertoire,
    drill: Drill,
    cursor: Cursor,
    notice: Option<Notice>,
}

impl DrillScreen {
    fn play(&mut self, square: Square, context: &mut Context) {
        if let Err(why) = self.drill.play(square, &self.repertoire) {
            self.notice = Some(Notice::bad(context.say(refusal(why, square))));
        } else if self.drill.standing() != DrillState::Asking {
            let (line, was_right) = (
                self.drill.line().clone(),
                self.drill.standing() == DrillState::Done,
            );
            self.repertoire.note_drill(&line, was_right);
            context.write(move |store| {
                store.update(move |it: &mut Repertoire| it.note_drill(&line, was_right))
            });
        }
    }
}

impl Screen for DrillScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.notice.take_if(|_| event.is_deliberate());
        let is_over = self.drill.standing() != DrillState::Asking;
        match (self.cursor.update(&event), event) {
            (Some(Pointing::Chose(_)), _) if is_over => {
                let next = Drill::new(&self.repertoire, context.seed().value);
                self.drill = next.unwrap_or_else(|| self.drill.clone());
            }
            (Some(Pointing::Chose(square)), _) => self.play(square, context),
            (None, Event::Command(Command::Analyse)) => {
                context.open(Box::new(Review::new(self.drill.game().clone().into())))
            }
            (None, Event::Command(Command::Back)) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(StudyText::DrillTitle), "");
        let (look, game, color) = (frame.look(), self.drill.game(), self.drill.line().color);
        let (words, style, pointed) = match self.drill.standing() {
            DrillState::Asking => (
                StudyText::PlayYourLine { color },
                look.theme.strong,
                SquareSet::EMPTY,
            ),
            DrillState::Done => (StudyText::LineDone, look.theme.good, SquareSet::EMPTY),
            DrillState::Missed {
                played,
                expected: pointed,
            } => {
                let expected = squares(pointed);
                (
                    StudyText::LineMissed { played, expected },
                    look.theme.bad,
                    pointed,
                )
            }
        };
        let (board_area, side) = board::layout(frame.body());
        let board = Board {
            shows_legal_moves: true,
            last_move: game.squares().last(),
            pointed,
            ..self.cursor.board(look, game.position())
        };
        frame.widget(board_area, board);
        frame.align_status_with(board_area);
        let [task, moves] = Layout::vertical([Length(8), Length(14)])
            .flex(Flex::Center)
            .areas(side);
        let inner = inset(frame.panel(task, "", false), 1);
        frame.paragraph(below(inner, 1), &look.say(words), style);
        if self.drill.standing() != DrillState::Asking {
            let next = look.say(StudyText::NextLine);
            frame.button(
                below(inner, inner.height - 1),
                &next,
                true,
                Target::Command(Command::Confirm),
            );
        }
        frame.stateful_widget(
            moves,
            MoveList::new(look, game),
            &mut MoveListState::default(),
        );
        if let Some(notice) = self.notice.clone() {
            frame.status(notice.span(look.theme), Span::default());
        }
    }

    fn commands(&self) -> Vec<Command> {
        use Command::*;
        vec![Arrows, Confirm, Analyse, Rotate, Back]
    }

    fn confirm_label(&self) -> KeyLabel {
        match self.drill.standing() {
            DrillState::Asking => KeyLabel::Play,
            _ => KeyLabel::NextStep,
        }
    }

    fn rules(&self, language: Language) -> String {
        StudyText::RepertoireRules.say(language)
    }
}
