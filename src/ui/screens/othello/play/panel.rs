//! The panel beside the board in which the coach speaks, and a finished game offers what comes next.

use super::{Play, Scene};
use crate::engine::othello::coach::Tone;
use crate::learn::othello::habit;
use crate::learn::path::GameKind;
use crate::session::othello::{Opening, Outcome, Seating};
use crate::text::Count;
use crate::text::othello::coach::{self, CoachText};
use crate::text::othello::{Narrator, OthelloText};
use crate::text::shell::ShellText;
use crate::ui::framework::Look;
use crate::ui::framework::event::Target;
use crate::ui::framework::keymap::Command;
use crate::ui::widgets::face::Mood;
use crate::ui::widgets::speech::Speech;

impl Play {
    /// `None` while there is nothing to say.
    pub(super) fn advice<'a>(&self, look: Look<'a>) -> Option<Speech<'a>> {
        let (language, controller) = (look.language, self.controller());
        let mut title = look.say(CoachText::Title);
        let mut buttons = self.buttons();
        let has_no_list = look.settings.young_reader || self.session().game().plies().is_empty();
        let paragraphs = if let Some(outcome) = self.session().outcome() {
            let is_glad = self.is_festive() && !self.is_counting();
            let mood = if is_glad { Mood::Happy } else { Mood::Calm };
            let (headline, words) = (self.headline(look, outcome), self.last_words(look));
            let said;
            (title, said) = match words.is_empty() {
                true => (words, headline),
                false => (headline, words),
            };
            vec![(said, mood)]
        } else if let Some(square) = controller.hint() {
            buttons.clear();
            let position = self.session().position();
            let reason = coach::hint_reason(position, square, controller.taught, language);
            let hint = look.say(OthelloText::Hint { square });
            vec![(hint, Mood::Happy), (reason, Mood::Calm)]
        } else if let Some(remark) = controller.remark() {
            let mood = match remark.tone {
                Some(Tone::Praise) => Mood::Happy,
                Some(Tone::Warn) => Mood::Surprised,
                _ => Mood::Thinking,
            };
            vec![(coach::judgement(remark, language)?, mood)]
        } else if has_no_list && !self.session().seating().is_watched() {
            let offered = self.offered();
            buttons = vec![Command::Hint, Command::Undo];
            buttons.retain(|button| look.settings.young_reader && offered.contains(button));
            let mut words = look.say(OthelloText::HowToFlip);
            if !controller.coach_is_on() {
                title = look.say(ShellText::Rules);
            } else if look.progress.takes_lessons(GameKind::Othello)
                && let Some(habit) = habit(self.session().position(), controller.taught)
            {
                words = look.say(habit);
            }
            vec![(words, Mood::Calm)]
        } else {
            return None;
        };
        let chosen = self.chosen_button();
        let button = |it| {
            (
                self.label(look, it),
                Target::Command(it),
                chosen == Some(it),
            )
        };
        Some(Speech {
            title,
            buttons: buttons.into_iter().map(button).collect(),
            ..Speech::new(look, paragraphs)
        })
    }

    fn headline(&self, look: Look, outcome: Outcome) -> String {
        let session = self.session();
        match outcome.winner() {
            _ if self.is_counting() => look.say(OthelloText::Counting),
            _ if session.person_has_won() && self.controller().coach_is_on() => {
                let stars = look.progress.stars(GameKind::Othello);
                format!("{}  {}", look.say(ShellText::YouWin), look.say(stars))
            }
            _ if session.person_has_won() => look.say(ShellText::YouWin),
            Some(color) => {
                let name = Narrator::new(session, look.settings, look.language).name(color);
                look.say(OthelloText::NameWins { name })
            }
            None => look.say(outcome),
        }
    }

    /// Nobody knows the result until the discs are counted.
    pub(super) fn is_counting(&self) -> bool {
        matches!(self.scene, Scene::Ending(ending) if !ending.shows_result())
    }

    /// Two people with a handicap are told the next one, and one person of a good move.
    fn last_words(&self, look: Look) -> String {
        let session = self.session();
        if let (Seating::Shared, opening @ Opening::Handicap { .. }) =
            (session.seating(), session.opening())
        {
            return look.say(
                match opening.after_result(session.outcome().and_then(Outcome::winner)) {
                    Opening::Handicap { color, corners } => OthelloText::NextHandicap {
                        name: Narrator::new(session, look.settings, look.language).name(color),
                        corners: Count::Corners(corners),
                    },
                    _ => OthelloText::NextIsEven,
                },
            );
        }
        let proud = self
            .controller()
            .debrief()
            .and_then(|debrief| debrief.proud.as_ref());
        let proud = proud.filter(|_| self.after.is_for_a_child && !self.is_counting());
        proud.map_or_else(String::new, |proud| coach::proud(proud, look.language))
    }

    fn label(&self, look: Look, button: Command) -> String {
        match button {
            Command::Undo => look.say(CoachText::TakeBack),
            Command::GoOn => look.say(CoachText::GoOn),
            Command::Hint => look.say(OthelloText::AskForHint),
            Command::ShowMe => look.say(OthelloText::ShowMe),
            Command::Lesson => look.say(OthelloText::Lesson),
            Command::Rematch => look.say(ShellText::Rematch),
            Command::Review => look.say(ShellText::Review),
            Command::NextStep => self.after.next.iter().map(|step| look.say(step)).collect(),
            _ => look.say(ShellText::Menu),
        }
    }
}
