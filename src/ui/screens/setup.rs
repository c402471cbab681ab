//! The screen before a game: the opponents' faces, a form of options, and a button that starts it.

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Flex, Layout, Rect};

use crate::learn::path::GameKind;
use crate::store::rivalries::Rival;
use crate::text::Language;
use crate::text::keys::KeyLabel;
use crate::text::setup::SetupText;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane, Target};
use crate::ui::framework::geometry::{centered, inset};
use crate::ui::framework::job::Running;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::widgets::buttons::BigButton;
use crate::ui::widgets::face::{Character, Face, Mood};
use crate::ui::widgets::form::{Form, FormRow};
use crate::ui::widgets::game_picture::GamePicture;

/// The rows of the faces or the picture above the form. With fewer, it is left out.
const PICTURE_ROWS: RangeInclusive<u16> = 8..=20;

/// What one game lets people choose.
pub trait Options {
    fn game(&self) -> GameKind;

    fn rules(&self, language: Language) -> String;

    fn rows(&self, language: Language) -> Vec<FormRow>;

    /// The CPUs to choose from, if one plays.
    fn opponents(&self) -> Option<Opponents> {
        None
    }

    /// Moves the value of a row on by `step` places.
    fn change(&mut self, row: usize, step: isize);

    /// Takes what it needs from the player's settings and files, before it is first shown.
    fn prepare(&mut self, context: &mut Context);

    /// The player's results against other people have been read.
    fn take_rivals(&mut self, _: Vec<Rival>) {}

    /// Remembers the choices, and gives the screen that follows.
    fn start(&self, context: &mut Context) -> Box<dyn Screen>;
}

pub struct Opponents {
    /// In the order in which `row` steps through them.
    pub faces: Vec<Character>,
    pub chosen: usize,
    pub row: usize,
}

pub struct SetupScreen<O> {
    options: O,
    form: Form,
    /// `None` until the screen is first shown.
    reading: Option<Running>,
}

impl<O> SetupScreen<O> {
    pub fn new(options: O) -> Self {
        SetupScreen {
            options,
            form: Form::default(),
            reading: None,
        }
    }
}

impl<O: Options + 'static> Screen for SetupScreen<O> {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.reading.is_none() {
            self.options.prepare(context);
            self.reading = Some(context.start(
                |worker| worker.reply(worker.store().rivals()),
                |screen: &mut Self, rivals, _| screen.options.take_rivals(rivals),
            ));
        }
        let rows = self.options.rows(context.language()).len();
        if let Some(step) = self.form.update(&event, rows) {
            self.options.change(self.form.cursor, step);
        }
        match (event, self.options.opponents()) {
            (Event::Click(Target::Row(Pane::Items, face)), Some(opponents)) => {
                self.form.cursor = opponents.row;
                let step = face as isize - opponents.chosen as isize;
                self.options.change(opponents.row, step);
            }
            (Event::Command(Command::Confirm), _) => {
                let game = self.options.start(context);
                context.replace(game);
            }
            (Event::Command(Command::Back), _) => context.close(),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        let (look, page) = (frame.look(), frame.page());
        let game = frame.say(self.options.game());
        let rows = self.options.rows(frame.language);
        frame.heading(&frame.say(SetupText::NewGame { game }), "");

        // The sizes do not depend on the mode, so that nothing jumps while it is chosen.
        let [form, button, gap] = frame
            .room()
            .pick([[8, 1, 0], [8, 1, 0], [11, 3, 1], [15, 3, 1]]);
        let spare = (page.height - (form + 2 + button + 3 * gap)).min(*PICTURE_ROWS.end());
        let picture = if PICTURE_ROWS.contains(&spare) {
            spare
        } else {
            0
        };
        let heights = Constraint::from_lengths([picture, form, 2, button]);
        let [picture, form, about, button] = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing(gap)
            .areas(page);
        match self.options.opponents() {
            _ if picture.is_empty() => {}
            Some(opponents) => {
                let name = rows.get(opponents.row).map_or("", |row| &row.value);
                draw_opponents(
                    frame,
                    picture,
                    &opponents,
                    name.rsplit(" · ").next().unwrap_or(name),
                )
            }
            None => frame.widget(picture, GamePicture::new(look, self.options.game())),
        }
        let form = centered(inset(form, 1), 62, form.height);
        frame.clickable(form, Target::Pane(Pane::Main));
        frame.widget(form, self.form.showing(frame.look(), &rows));
        let text = rows.get(self.form.cursor).map_or("", |row| &row.about);
        frame.centered_paragraph(about, text, frame.theme.info);
        let start = BigButton {
            look,
            label: frame.say(SetupText::Start),
            is_chosen: true,
            target: Target::Command(Command::Confirm),
        };
        frame.widget(centered(button, 24, button.height), start);
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn confirm_label(&self) -> KeyLabel {
        KeyLabel::Start
    }

    fn rules(&self, language: Language) -> String {
        self.options.rules(language)
    }
}

/// A row of faces with the chosen one framed, as many as fit around it.
fn draw_opponents(frame: &mut DrawContext, area: Rect, opponents: &Opponents, name: &str) {
    let look = frame.look();
    let large = Face::size_in(look, (area.width, area.height - 2).into());
    let small = Face::size_in(look, Face::SMALL);
    let fitting = 1 + usize::from((area.width - large.width - 4) / (small.width + 2));
    let count = fitting.min(opponents.faces.len());
    let first = (opponents.chosen.saturating_sub(count / 2)).min(opponents.faces.len() - count);
    let width = |index| match index == opponents.chosen {
        true => large.width + 4,
        false => small.width + 2,
    };
    let places = Layout::horizontal(Constraint::from_lengths((first..first + count).map(width)))
        .flex(Flex::Center)
        .split(centered(area, area.width, large.height + 2));
    for (index, &place) in (first..).zip(places.iter()) {
        frame.clickable(place, Target::Row(Pane::Items, index));
        let (place, mood) = match index == opponents.chosen {
            true => (frame.panel(place, name, true), Mood::Happy),
            false => (place, Mood::Calm),
        };
        frame.widget(place, Face::new(look, opponents.faces[index], mood));
    }
}
