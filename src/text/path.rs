//! The words of the path. All of its Japanese is for a child of seven.

use super::setup::othello_level;
use super::{Count, Language, Say, messages};
use crate::learn::path::{Activity, GameKind, Stars, Step};
use crate::session::numeron::Mode;
use crate::session::othello::Opening;

messages! {
    pub enum PathText {
        OthelloPath => "The Othello path", "オセロの みち";
        NumeronPath => "The Numer0n path", "ヌメロンの みち";
        Lesson => "Lesson", "レッスン";
        Puzzles => "Puzzles", "パズル";
        WarmUp => "Today's warm-up", "きょうの じゅんびたいそう";
        AboutWarmUp => "Three minutes of what you have learnt, to keep it fresh.", "おぼえた ことを、3ぷんで おもいだそう。";
        NewPrize => "See your prize!", "ごほうびを 見る！";
        Prizes => "Prizes", "ごほうび";
        PrizeFace => "A new face", "あたらしい かお";
        StarsToGo { stars: usize } => "Earn {stars} more ★, and this is yours.", "★を あと {stars}こ あつめると、もらえるよ。";
        PrizeIsYours => "This is yours! Press Enter to use it.", "きみの ものだよ！ Enter で つかえるよ。";
        PrizeInUse => "You are using this one.", "いま つかっているよ。";
        Game => "Game", "しょうぶ";
        Play { name: String } => "Play {name}", "{name}と しょうぶ";
        WithCorners { name: String, corners: Count } => "Play {name} with {corners}", "{name}と しょうぶ（かど{corners}）";
        AboutGentler => "A gentler game, to get your eye in. Then on to something new.", "すこし やさしい しょうぶで ひといき。 そのあと、あたらしい ことを おぼえよう。";
        AboutPuzzles => "A few puzzles on one idea. Each has a star.", "おなじ コツで とける もんだいだよ。 1もんに ほしが 1つ。";
        FirstGame => "Your first game", "はじめての しょうぶ";
        Start => "Start", "スタート";
        Solo => "Solo", "ひとりで";
        FindANumber => "Find a number", "すうじを あてよう";
        AboutFirstGame => "A real game against Chick. All four corners are yours from the start!", "ひよこと ほんとうの しょうぶ。 4つの かどは、はじめから きみの ものだよ！";
        AboutOthelloGame { name: String } => "Use what you have learnt, and beat {name} for a star. The coach is with you.", "おぼえた ことを つかって、{name}に かとう。 コーチも いっしょだよ。";
        AboutSolo => "A number is hidden. Find it for a star.", "かくれた すうじを あてると、ほしが もらえるよ。";
        AboutDuel { name: String } => "Find {name}'s number before yours is found, for a star.", "{name}より 先に すうじを あてると、ほしが もらえるよ。";
        Complete { title: String } => "{title}: complete!", "「{title}」 クリア！";
        EveryStar => "You earned every star.", "ほしを ぜんぶ もらったよ。";
        StarsLater => "What you needed help with will come back later, for its star.", "のこりの ほしは、あとで もういちど ちょうせん しよう。";
        Go => "Let's go!", "すすむ";
        MorePuzzles => "More puzzles", "もっと とく";
        Back => "Back", "もどる";
        UpNext => "Next", "つぎは これ";
        EnterFor { step: String } => "Enter ▸ {step}", "Enter ▸ {step}";
        AllStars => "You have earned every star. Wonderful!", "ほしを ぜんぶ あつめたね。 すごい！";
        Rules => "The path leads from the first lesson to the last opponent: a lesson, a few puzzles on its idea, and then a game.\n\n\
            It opens on your next step, so Enter is all you need. Nothing is locked: choose any step with the arrows, a digit or a click.\n\n\
            Each task that you solve alone earns a star, and so does a first win against each opponent. A task whose answer you saw comes back in a warm-up, which opens each day. Stars win prizes: new faces and boards.",
            "レッスン、パズル、しょうぶの じゅんに すすんで、さいごの あいてを めざそう。\n\n\
            Enter を おすと、つぎに やる ことが はじまるよ。 やじるしキーや クリックで、どこでも えらべるよ。\n\n\
            ひとりで できた もんだいと、はじめて かった あいての ぶんだけ、ほしが もらえるよ。 こたえを 見た もんだいは、つぎの 日の じゅんびたいそうに 出るよ。 ほしを あつめると、あたらしい かおや ばんが もらえるよ。";
    }
}

impl Say for Stars {
    fn say(&self, _: Language) -> String {
        format!("★ {}/{}", self.earned, self.all)
    }
}

/// A label that stands alone, as on a button.
impl Say for Step {
    fn say(&self, language: Language) -> String {
        let title = title(self, language);
        match self.is_game() || self.activity == Activity::WarmUp {
            true => title,
            false => format!("{}: {title}", kind(self).say(language)),
        }
    }
}

/// A step's title alone.
pub struct Title(pub Step);

impl Say for Title {
    fn say(&self, language: Language) -> String {
        title(&self.0, language)
    }
}

pub fn heading(game: GameKind) -> PathText {
    match game {
        GameKind::Numeron => PathText::NumeronPath,
        GameKind::Othello => PathText::OthelloPath,
    }
}

pub fn kind(step: &Step) -> PathText {
    match step.activity {
        Activity::Lesson { .. } => PathText::Lesson,
        Activity::Puzzles(_) | Activity::WarmUp => PathText::Puzzles,
        Activity::OthelloGame(_) | Activity::NumeronGame(_) => PathText::Game,
    }
}

/// The name of the stage that ends with a game. Stages count from 0, so that an opponent's number is
/// its level.
pub fn stage(game: &Step, language: Language) -> String {
    match &game.activity {
        Activity::OthelloGame(setup) if setup.opening != Opening::Standard => {
            PathText::Start.say(language)
        }
        _ => opponent(game, language),
    }
}

/// Who is played at a step; empty if it is no game.
fn opponent(step: &Step, language: Language) -> String {
    match &step.activity {
        Activity::OthelloGame(setup) => othello_level(setup.level).0.say(language),
        Activity::NumeronGame(setup) if setup.mode == Mode::Solo => PathText::Solo.say(language),
        Activity::NumeronGame(setup) => setup.level.say(language),
        _ => String::new(),
    }
}

pub fn title(step: &Step, language: Language) -> String {
    let name = opponent(step, language);
    match &step.activity {
        Activity::Lesson { title, .. } => return title.say(language),
        Activity::WarmUp => PathText::WarmUp,
        Activity::Puzzles(topic) => return topic.say(language),
        Activity::OthelloGame(setup) => match setup.opening {
            Opening::Handicap { corners, .. } if step.is_gentler => PathText::WithCorners {
                name,
                corners: Count::Corners(corners),
            },
            Opening::Handicap { .. } => PathText::FirstGame,
            _ => PathText::Play { name },
        },
        Activity::NumeronGame(setup) if setup.mode == Mode::Solo => PathText::FindANumber,
        Activity::NumeronGame(_) => PathText::Play { name },
    }
    .say(language)
}

pub fn about(step: &Step, language: Language) -> String {
    let name = opponent(step, language);
    match &step.activity {
        Activity::Lesson { about, .. } => return about.say(language),
        Activity::WarmUp => PathText::AboutWarmUp,
        Activity::Puzzles(_) => PathText::AboutPuzzles,
        _ if step.is_gentler => PathText::AboutGentler,
        Activity::OthelloGame(setup) if setup.opening != Opening::Standard => {
            PathText::AboutFirstGame
        }
        Activity::OthelloGame(_) => PathText::AboutOthelloGame { name },
        Activity::NumeronGame(setup) if setup.mode == Mode::Solo => PathText::AboutSolo,
        Activity::NumeronGame(_) => PathText::AboutDuel { name },
    }
    .say(language)
}
