//! The words of the path. All of its Japanese is for a child of seven.

use super::numeron::cpu_name;
use super::setup::othello_level;
use super::{Count, Language, Say, messages};
use crate::learn::path::{Activity, GameKind, Stars, Step};
use crate::session::numeron::Mode;
use crate::session::othello::Opening;

messages! {
    pub enum PathText {
        Path { game: GameKind } => "The {game} path", "{game}の みち";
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
        Play { name: String } => "Play {name}", "{name}と しょうぶ";
        WithCorners { name: String, corners: Count } => "Play {name} with {corners}", "{name}と しょうぶ（かど{corners}）";
        AboutGentler => "A gentler game, to get your eye in. Then on to something new.", "すこし やさしい しょうぶで ひといき。 そのあと、あたらしい ことを おぼえよう。";
        AboutPuzzles => "A few puzzles on one idea. Each has a star.", "おなじ コツで とける もんだいだよ。 1もんに ほしが 1つ。";
        Start => "Start", "スタート";
        Solo => "Solo", "ひとりで";
        FindANumber => "Find a number", "すうじを あてよう";
        AboutFirstGame => "A real game against Chick. All four corners are yours from the start!", "ひよこと ほんとうの しょうぶ。 4つの かどは、はじめから きみの ものだよ！";
        AboutOthelloGame { name: String } => "Use what you have learnt, and beat {name} for a star.", "おぼえた ことを つかって、{name}に かとう。";
        AboutSolo => "A number is hidden. Find it for a star.", "かくれた すうじを あてると、ほしが もらえるよ。";
        AboutDuel { name: String } => "Find {name}'s number before yours is found, for a star.", "{name}より 先に すうじを あてると、ほしが もらえるよ。";
        Complete { title: String } => "{title}: complete!", "「{title}」 クリア！";
        EveryStar => "You earned every star.", "ほしを ぜんぶ もらったよ。";
        StarsLater => "You can win the other stars another day.", "のこりの ほしは、あとで もういちど ちょうせん しよう。";
        Go => "Let's go!", "すすむ";
        MorePuzzles => "More puzzles", "もっと とく";
        Back => "Back", "もどる";
        UpNext => "Next", "つぎは これ";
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
        let kind = match self.activity {
            Activity::Lesson { .. } => PathText::Lesson,
            Activity::Puzzles(_) => PathText::Puzzles,
            _ => return title(self, language),
        };
        format!("{}: {}", kind.say(language), title(self, language))
    }
}

/// The name of the stage that ends with a game. Stages count from 0, so that an opponent's number is
/// its level.
pub fn stage(game: &Step, language: Language) -> String {
    match &game.activity {
        Activity::OthelloGame(setup) if setup.opening == Opening::Standard || game.is_gentler => {
            othello_level(setup.level).0.say(language)
        }
        Activity::NumeronGame(setup) if setup.mode == Mode::Solo => PathText::Solo.say(language),
        Activity::NumeronGame(setup) => cpu_name(setup.level).say(language),
        _ => PathText::Start.say(language),
    }
}

pub fn title(step: &Step, language: Language) -> String {
    describe(step, language).0
}

/// A step's title, and a sentence about it.
pub fn describe(step: &Step, language: Language) -> (String, String) {
    use PathText::*;
    let name = stage(step, language);
    let play = Play { name: name.clone() };
    let say = |title: &dyn Say, about: &dyn Say| (title.say(language), about.say(language));
    match &step.activity {
        Activity::Lesson { title, about, .. } => say(title, about),
        Activity::Puzzles(topic) => say(topic, &AboutPuzzles),
        Activity::WarmUp => say(&WarmUp, &AboutWarmUp),
        Activity::OthelloGame(setup) => match setup.opening {
            Opening::Handicap { corners, .. } => {
                let (name, corners) = (
                    othello_level(setup.level).0.say(language),
                    Count::Corners(corners),
                );
                let about = if step.is_gentler {
                    AboutGentler
                } else {
                    AboutFirstGame
                };
                say(&WithCorners { name, corners }, &about)
            }
            _ => say(&play, &AboutOthelloGame { name }),
        },
        Activity::NumeronGame(setup) if setup.mode == Mode::Solo => say(&FindANumber, &AboutSolo),
        Activity::NumeronGame(_) if step.is_gentler => say(&play, &AboutGentler),
        Activity::NumeronGame(_) => say(&play, &AboutDuel { name }),
    }
}
