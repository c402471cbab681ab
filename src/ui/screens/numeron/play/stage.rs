//! What is on the stage: an entry, a call or an item, or the end.

use ratatui::text::Span;

use super::Play;
use crate::game_core::numeron::{
    Action, Answer, Clue, Code, Digit, Intent, Item, Outcome, Question, Step,
};
use crate::game_core::seat::Seat;
use crate::play::numeron::facts;
use crate::play::numeron::{Prompt, Scene, read_place};
use crate::session::numeron::Seating;
use crate::text::banner::BannerText;
use crate::text::numeron::{self, NumeronText, StageText};
use crate::text::shell::ShellText;
use crate::text::{Count, Language, Say};
use crate::ui::framework::Look;
use crate::ui::framework::event::{KeypadKey, Pane, Target};
use crate::ui::widgets::numeron::{Caption, Card, Stage, Tone, key_of};

/// How much of the finale the cards take to turn over.
pub const TURNING: f32 = 0.35;

impl Play {
    pub(super) fn stage<'a>(&self, look: Look<'a>, was_refused: bool) -> Stage<'a> {
        let (show, record) = (self.show(), self.record());
        if let (Some(outcome), Some(progress)) = (record.duel_outcome(), show.finale()) {
            return self.finale(look, outcome, progress);
        }
        let (prompt, hinted) = (self.controller().prompt(), self.controller().hinted());
        if let Some(intent) = hinted.filter(|_| prompt != Prompt::Place) {
            return self.hint_stage(look, intent);
        }
        let is_entering = !self.typed().is_empty()
            || was_refused
            || (prompt == Prompt::Call && !self.panes.keypad.is_resting());
        match (show.scene(), prompt, record.step()) {
            (Some(scene), ..) if show.is_playing() => self.scene(look, scene),
            (.., Step::Answer(keeper, Question::Call(call))) => {
                self.call(look, keeper.other(), call, None)
            }
            (Some(scene), Prompt::Nothing, _) => self.scene(look, scene),
            (Some(scene), Prompt::Defence, _) if self.typed().is_empty() || self.is_shared() => {
                self.scene(look, scene)
            }
            (Some(scene), Prompt::Call, _) if !is_entering => {
                let (stage, next) = (self.scene(look, scene), scene.actor.other());
                let is_due = self.controller().phase().person() == Some(next);
                let name = self.name(next, look.language);
                let turn = match self.is_shared() {
                    true => NumeronText::TurnOf { name },
                    false => NumeronText::YourTurn,
                };
                let turn = Span::styled(look.say(turn), look.theme.accent.bold());
                let note = stage.note.or(is_due.then_some(turn));
                Stage { note, ..stage }
            }
            (None, Prompt::Call, _)
                if !is_entering && self.controller().phase().person().is_none() =>
            {
                let name = self.name(self.viewer().other(), look.language);
                Stage::new(look, look.say(ShellText::WaitingFor { name }), self.backs())
            }
            _ => self.entry_stage(look, prompt),
        }
    }

    /// A new number of one's own is not shown at a shared keyboard.
    fn hint_stage<'a>(&self, look: Look<'a>, intent: Intent) -> Stage<'a> {
        let own = self.session().secret(self.viewer());
        let (action, number) = intent.split(own).unwrap_or((Action::Skip, None));
        let number = match action {
            Action::Ask(Question::Call(call)) => Some(call),
            _ => number.filter(|_| !self.is_shared()),
        };
        let cards = number.map_or(self.backs(), |it| Card::of_code(it, Tone::Info));
        let name = action.item().map(|item| look.say(item));
        let note = look.say(StageText::EnterTakesHint);
        Stage {
            caption: Caption::Headline(name.unwrap_or_default(), look.theme.info),
            note: Some(Span::styled(note, look.theme.accent)),
            ..Stage::new(look, look.say(NumeronText::HintKey), cards)
        }
    }

    pub(super) fn name(&self, seat: Seat, language: Language) -> String {
        numeron::player_name(self.session(), seat, language)
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.session().seating().person() == Some(seat)
    }

    fn call_title(&self, look: Look, caller: Seat) -> String {
        match self.is_person(caller) {
            true => look.say(StageText::YourCall),
            false => look.say(StageText::Calls {
                name: self.name(caller, look.language),
            }),
        }
    }

    fn item_title(&self, look: Look, owner: Seat, item: Item) -> String {
        match self.is_person(owner) {
            true => look.say(StageText::YouUse { item }),
            false => look.say(StageText::Uses {
                name: self.name(owner, look.language),
                item,
            }),
        }
    }

    fn scene<'a>(&self, look: Look<'a>, scene: Scene) -> Stage<'a> {
        let beat = self.show().beat();
        match (scene.action.clue(), scene.item()) {
            (Some(Clue::Call { call, answer }), _) => self.call(
                look,
                scene.actor,
                call,
                Some(answer).filter(|_| beat.is_none()),
            ),
            (_, None) => {
                let name = self.name(scene.actor, look.language);
                let title = look.say(NumeronText::OutOfTime { name });
                Stage {
                    banner: Some(look.theme.bad),
                    caption: Caption::Headline("TIME UP".into(), look.theme.bad),
                    ..Stage::new(look, title, self.backs())
                }
            }
            (clue, Some(item)) => {
                let length = self.session().length();
                let mut fronts = clue.map_or(self.backs(), |clue| Card::of_clue(clue, length));
                // What is shown of the person's own number is bad news.
                if self.is_person(scene.keeper()) {
                    let told = fronts.iter_mut().filter(|card| card.tone == Tone::Info);
                    told.for_each(|card| card.tone = Tone::Bad);
                }
                let note = match clue {
                    None | Some(Clue::HighLow(_) | Clue::Slash(_)) => {
                        look.say(numeron::about(item).0)
                    }
                    Some(clue) => numeron::short_answer(clue, look.language),
                };
                let cards = Card::turning(&self.backs(), &fronts, beat.unwrap_or(1.0));
                Stage {
                    banner: Some(look.theme.info),
                    caption: Caption::Headline(look.say(item), look.theme.info),
                    note: Some(Span::styled(note, look.theme.strong)),
                    ..Stage::new(look, self.item_title(look, scene.actor, item), cards)
                }
            }
        }
    }

    fn backs(&self) -> Vec<Card> {
        vec![Card::back(); self.session().length().digits()]
    }

    /// A call, with its answer once that is out.
    fn call<'a>(
        &self,
        look: Look<'a>,
        caller: Seat,
        call: Code,
        answer: Option<Answer>,
    ) -> Stage<'a> {
        let (theme, length) = (look.theme, call.length());
        let title = self.call_title(look, caller);
        let is_threat = self.is_person(caller.other());
        let Some(answer) = answer else {
            let beat = self.show().beat().unwrap_or(0.0);
            let cards = Card::of_code(call, Tone::Plain);
            let dealt = if is_threat { 1.5 * beat } else { 1.0 };
            let cards = Card::turning(&self.backs(), &cards, dealt);
            return Stage {
                caption: Caption::Suspense(beat),
                ..Stage::new(look, title, cards)
            };
        };
        let remark = match (
            answer.is_hit(length),
            facts::is_close(answer, length),
            is_threat,
        ) {
            (true, _, true) => Some((Tone::Bad, theme.bad, StageText::FoundYours)),
            (true, _, false) => Some((Tone::Good, theme.good, StageText::Found)),
            (_, true, true) => Some((Tone::Bad, theme.bad, StageText::CloseToYours)),
            (_, true, false) => Some((Tone::Plain, theme.good, StageText::Close)),
            _ => None,
        };
        let tone = remark.as_ref().map_or(Tone::Plain, |remark| remark.0);
        Stage {
            banner: remark.as_ref().map(|remark| remark.1),
            caption: Caption::Answer(answer),
            note: remark.map(|(_, style, text)| Span::styled(look.say(text), style.bold())),
            ..Stage::new(look, title, Card::of_code(call, tone))
        }
    }

    fn entry_stage<'a>(&self, look: Look<'a>, prompt: Prompt) -> Stage<'a> {
        let (viewer, length) = (self.viewer(), self.session().length());
        let is_masked = self.is_shared() && !self.is_peeking && prompt.is_private();
        let typed = self.typed().chars().take(length.digits() + 2);
        let typed: String = typed.map(|key| if is_masked { '*' } else { key }).collect();
        let digits = Count::Digits(length.digits());
        let (item, name) = (
            self.controller().entry().item(),
            self.name(viewer, look.language),
        );
        let title = match (prompt, item) {
            (_, Some(item)) => self.item_title(look, viewer, item),
            (Prompt::Secret, _) if self.is_shared() => look.say(StageText::SecretOf { name }),
            (Prompt::Secret, _) => look.say(StageText::YourSecret),
            (Prompt::Place, _) => self.item_title(look, viewer.other(), Item::Double),
            (Prompt::Defence, _) => look.say(StageText::NextCall),
            _ => self.call_title(look, viewer),
        };
        let cursor = self.controller().entry().cursor();
        let advice = match prompt {
            _ if cursor.is_some() => StageText::HowToEdit,
            Prompt::Secret if self.is_shared() => StageText::LookAway,
            Prompt::Secret => StageText::HideIt { digits },
            Prompt::Place => StageText::PickACard,
            Prompt::Target => StageText::NameADigit,
            Prompt::Shuffle => StageText::NewOrder,
            Prompt::Change => StageText::PlaceThenDigit,
            Prompt::Defence => StageText::EndsTheTurn,
            Prompt::Call | Prompt::Nothing => StageText::Guess { digits },
        };
        let mut cards = match prompt {
            Prompt::Place | Prompt::Change => self.place_cards(prompt, is_masked),
            _ => Card::of_entry(&typed, prompt.size(length)),
        };
        let is_whole =
            matches!(prompt, Prompt::Call | Prompt::Defence) && Code::parse(&typed, length).is_ok();
        for (index, card) in cards.iter_mut().enumerate().filter(|_| is_whole) {
            card.target = Some(Target::Cell(Pane::Main, 0, index));
            if cursor.is_some_and(|cursor| cursor != index) {
                card.tone = Tone::Plain;
            }
        }
        Stage {
            banner: (item.is_some() || prompt == Prompt::Place).then_some(look.theme.info),
            caption: Caption::Text(look.say(advice)),
            ..Stage::new(look, title, cards)
        }
    }

    /// A card for each place to choose from, with the chosen one lit.
    fn place_cards(&self, prompt: Prompt, is_masked: bool) -> Vec<Card> {
        let length = self.session().length();
        let mut typed = self.typed().chars();
        let chosen = typed
            .next()
            .and_then(|key| read_place(&key.to_string(), length).ok());
        let own = self.session().secret(self.viewer());
        let own = own.filter(|_| prompt == Prompt::Change && !is_masked);
        let replacement = typed.next().map(|key| if is_masked { '*' } else { key });
        let card = |place| {
            let face = own
                .and_then(|own| own.digit_at(place))
                .map_or(key_of(place), Digit::to_char);
            let tone = if own.is_some() {
                Tone::Plain
            } else {
                Tone::Back
            };
            let click = Target::Keypad(KeypadKey::Char(key_of(place)));
            match chosen == Some(place) {
                true => Card::new(replacement.unwrap_or(face), Tone::Accent),
                false => Card {
                    target: self.typed().is_empty().then_some(click),
                    ..Card::new(face, tone)
                },
            }
        };
        length.places().map(card).collect()
    }

    /// The cards of a seat's number as they turn over at the end.
    pub(super) fn revealed(&self, keeper: Seat, outcome: Outcome, progress: f32) -> Vec<Card> {
        let tone = match outcome {
            _ if self.record().is_tied() => Tone::Info,
            Outcome::Won(finder) if finder != keeper && self.is_person(keeper) => Tone::Bad,
            Outcome::Won(finder) if finder != keeper && self.is_one_call() => Tone::Accent,
            Outcome::Won(finder) if finder != keeper => Tone::Good,
            _ => Tone::Plain,
        };
        let secret = self.session().secret(keeper);
        let fronts = secret.map_or(self.backs(), |secret| Card::of_code(secret, tone));
        Card::turning(&self.backs(), &fronts, progress / TURNING)
    }

    pub(super) fn is_one_call(&self) -> bool {
        let record = self.record();
        matches!(record.duel_outcome(), Some(Outcome::Won(seat)) if record.calls_by(seat) == 1)
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        self.record().duel_outcome()?.winner()
    }

    /// Somebody at this keyboard has won.
    pub(super) fn is_celebrating(&self) -> bool {
        (self.winner()).is_some_and(|winner| self.is_shared() || self.is_person(winner))
    }

    fn finale<'a>(&self, look: Look<'a>, outcome: Outcome, progress: f32) -> Stage<'a> {
        let (theme, seating) = (look.theme, self.session().seating());
        let (headline, style): (&dyn Say, _) = match (outcome, seating) {
            (Outcome::Draw, _) => (&BannerText::Draw, theme.info),
            _ if !self.is_celebrating() => (&BannerText::NiceTry, theme.bad),
            _ if self.is_one_call() => (&"ONE CALL", theme.accent),
            (_, Seating::Solo) => (&BannerText::Bravo, theme.good),
            _ if self.record().outcome().is_none() => (&BannerText::Bravo, theme.good),
            _ => (&BannerText::YouWin, theme.good),
        };
        let finder = seating.person().or(self.winner()).unwrap_or(Seat::First);
        let title = numeron::verdict(self.session(), look.language);
        let (headline, note) = match progress >= TURNING {
            true => (
                look.say(headline),
                self.ending.is_new_record(self.session()),
            ),
            false => (String::new(), false),
        };
        let cards = self.revealed(finder.other(), outcome, progress);
        Stage {
            banner: Some(style),
            caption: Caption::Headline(headline, style),
            note: note.then(|| Span::styled(look.say(StageText::NewRecord), theme.accent.bold())),
            ..Stage::new(look, title.unwrap_or_default(), cards)
        }
    }
}
