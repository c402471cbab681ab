//! The settings, with a preview. Each change applies and is saved at once.

use clap::ValueEnum;
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use crate::game_core::othello::{Position, Square};
use crate::learn::path::GameKind;
use crate::store::settings::{Pictures, Settings, ThemeName};
use crate::text::shell::{SettingsText, ShellText};
use crate::text::{Language, Say};
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::framework::draw_context::DrawContext;
use crate::ui::framework::event::{Event, Pane};
use crate::ui::framework::geometry::centered;
use crate::ui::framework::keymap::Command;
use crate::ui::framework::room::Room;
use crate::ui::widgets::cycled;
use crate::ui::widgets::form::{Form, FormRow};
use crate::ui::widgets::game_picture::GamePicture;
use crate::ui::widgets::othello::board::{Board, BoardMiddle};

#[derive(Clone, Copy)]
enum Row {
    Language,
    Theme,
    Pictures,
    Switch(fn(&mut Settings) -> &mut bool),
}

const ROWS: [(Row, SettingsText, SettingsText); 10] = [
    (
        Row::Language,
        SettingsText::Language,
        SettingsText::AboutLanguage,
    ),
    (
        Row::Switch(|settings| &mut settings.young_reader),
        SettingsText::YoungReader,
        SettingsText::AboutYoungReader,
    ),
    (Row::Theme, SettingsText::Theme, SettingsText::AboutTheme),
    (
        Row::Pictures,
        SettingsText::Pictures,
        SettingsText::AboutPictures,
    ),
    (
        Row::Switch(|settings| &mut settings.ascii),
        SettingsText::Ascii,
        SettingsText::AboutAscii,
    ),
    (
        Row::Switch(|settings| &mut settings.animation),
        SettingsText::Animation,
        SettingsText::AboutAnimation,
    ),
    (
        Row::Switch(|settings| &mut settings.flip_preview),
        SettingsText::FlipPreview,
        SettingsText::AboutFlipPreview,
    ),
    (
        Row::Switch(|settings| &mut settings.coach),
        SettingsText::Coach,
        SettingsText::AboutCoach,
    ),
    (
        Row::Switch(|settings| &mut settings.deduction),
        SettingsText::Deduction,
        SettingsText::AboutDeduction,
    ),
    (
        Row::Switch(|settings| &mut settings.opponent_talks),
        SettingsText::OpponentTalks,
        SettingsText::AboutOpponentTalks,
    ),
];

impl Row {
    fn value(self, mut settings: Settings, language: Language) -> String {
        match self {
            // A language goes by its own name, so that anyone can find theirs.
            Row::Language => match settings.language {
                None => SettingsText::Automatic.say(language),
                Some(Language::English) => "English".into(),
                Some(_) if language == Language::Kana => "にほんご".into(),
                Some(_) => "日本語".into(),
            },
            Row::Theme => settings.theme.say(language),
            Row::Pictures => match settings.pictures {
                Pictures::Auto => SettingsText::Automatic.say(language),
                Pictures::Cells => false.say(language),
            },
            Row::Switch(switch) => switch(&mut settings).say(language),
        }
    }

    fn step(self, settings: &mut Settings, step: isize) {
        match self {
            Row::Language => {
                let languages = Language::value_variants().iter().copied().map(Some);
                settings.language =
                    cycled([None].into_iter().chain(languages), settings.language, step);
            }
            Row::Theme => {
                settings.theme = cycled(
                    ThemeName::value_variants().iter().copied(),
                    settings.theme,
                    step,
                )
            }
            Row::Pictures => {
                settings.pictures =
                    cycled([Pictures::Auto, Pictures::Cells], settings.pictures, step)
            }
            Row::Switch(switch) => *switch(settings) ^= true,
        }
    }

    /// Copies this row's value alone, so that flags such as `--lang` do not end up in the file.
    fn copy(self, mut from: Settings, to: &mut Settings) {
        match self {
            Row::Language => to.language = from.language,
            Row::Theme => to.theme = from.theme,
            Row::Pictures => to.pictures = from.pictures,
            Row::Switch(switch) => *switch(to) = *switch(&mut from),
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    form: Form,
}

impl Screen for SettingsScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let step = self.form.update(&event, ROWS.len());
        if let Some(step) = step.or((event == Event::Command(Command::Confirm)).then_some(1)) {
            let row = ROWS[self.form.cursor].0;
            row.step(&mut context.preferences.settings, step);
            let changed = context.preferences.settings.clone();
            context
                .write(move |store| store.change_settings(move |saved| row.copy(changed, saved)));
        }
        if event == Event::Command(Command::Back) {
            context.close();
        }
    }

    fn draw(&mut self, frame: &mut DrawContext) {
        frame.heading(&frame.say(ShellText::Settings), "");
        let (settings, language) = (frame.settings, frame.language);
        let rows = ROWS.map(|(row, label, about)| {
            let is_limited = !settings.ascii && !frame.glyphs.has_blocks();
            let about = match about {
                SettingsText::AboutAscii if is_limited => SettingsText::AboutPlainTerminal,
                about => about,
            };
            FormRow::new(
                language,
                label,
                row.value(settings.clone(), language),
                about,
            )
        });
        let (width, height) = frame.room().pick([(0, 13), (26, 20), (42, 26), (72, 40)]);
        let parts = Layout::vertical([height.min(frame.body().height), 2]).flex(Flex::Center);
        let [area, about] = parts.areas(frame.page());
        let area = centered(area, 56 + width, height);
        let [form, preview] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area);
        let inner = frame.pane(form, Pane::Main, "", false);
        let [tight, airy] = [ROWS.len() as u16, 2 * ROWS.len() as u16 - 1];
        let height = if airy <= inner.height { airy } else { tight };
        frame.widget(
            centered(inner, inner.width - 2, height),
            self.form.showing(frame.look(), &rows),
        );
        if !preview.is_empty() {
            let inner = frame.panel(preview, &frame.say(SettingsText::Preview), false);
            draw_preview(frame, inner);
        }
        frame.centered_paragraph(about, &rows[self.form.cursor].about, frame.theme.info);
    }

    fn least_room(&self) -> Room {
        Room::Tiny
    }

    fn commands(&self) -> Vec<Command> {
        vec![Command::Arrows, Command::Back]
    }
}

fn draw_preview(frame: &mut DrawContext, area: Rect) {
    let [top, bottom] = Layout::vertical([Constraint::Fill(4), Constraint::Fill(3)]).areas(area);
    let board = Board {
        cursor: Square::new(5, 4),
        shows_legal_moves: true,
        shows_sandwich: frame.settings.flip_preview,
        ..Board::new(frame.look(), Position::START)
    };
    frame.widget(top, BoardMiddle(board));
    frame.widget(bottom, GamePicture::new(frame.look(), GameKind::Numeron));
}
