//! What is said about play between two terminals.

use std::io::ErrorKind;

use super::{Language, Say, messages, say_as_displayed, wordings};
use crate::game_core::numeron::{Clue, Code};
use crate::net::{ConnectionError, PROTOCOL};
use crate::session::remote::{Address, Honesty, ProtocolError};
use crate::store::StoreError;

say_as_displayed!(Address);

messages! {
    pub enum RemoteText {
        TwoTerminals => "Two terminals", "通信対戦", "つうしん たいせん";
        HostNumeron => "Host Numer0n", "ヌメロンの部屋を作る", "ヌメロンの へやを つくる";
        HostOthello => "Host Othello", "オセロの部屋を作る", "オセロの へやを つくる";
        Join => "Join a game", "対局に参加する", "へやに 入る";
        AboutHosting => "You set the rules, and get a code for your friend.", "ルールを決めると、友だちに伝える合言葉が出ます。", "ルールを きめると、あいことばが 出るよ。";
        AboutJoining => "Type the address and the code that the host's screen shows.", "ホストの画面に出ているアドレスと合言葉を入力します。", "ともだちの がめんの アドレスと あいことばを いれてね。";
        FirstMove => "First move", "先手";
        Host => "Host", "ホスト";
        Friend => "Your friend", "友だち", "ともだち";
        Guest => "Guest", "ゲスト";
        WhichSeat => "Both sides of this game are saved here. Which were you?", "この対局は、ホストとゲストの両方がここに保存されています。あなたはどちらですか？";
        AboutFirstMove => "A rematch swaps the seats.", "再戦のたびに先手と後手が入れ替わります。";
        Aids => "Hints and aids", "ヒントと補助";
        AboutAids => "The same for both players.", "ふたりとも同じ条件になります。";
        Reach => "Who can join", "参加できる範囲";
        ThisComputer => "This computer", "このコンピューター";
        Network => "The local network", "同じネットワーク";
        AboutThisComputer => "Another terminal here, or the far end of an SSH tunnel.", "このコンピューターの別の端末か、SSH トンネルの先から参加できます。";
        AboutNetwork => "Anyone on your network who has the code. The link is encrypted.", "合言葉を知っていれば、同じネットワークから参加できます。通信は暗号化されます。";
        AddressField => "Address", "アドレス";
        CodeField => "Code", "合言葉", "あいことば";
        JoinButton => "Join", "参加する", "入る";
        Trying => "Connecting…", "接続しています…", "つないでいるよ…";
        Cancel => "Cancel", "やめる";
        BadAddress => "An address looks like 192.168.1.20:7464.", "アドレスは 192.168.1.20:7464 のように入力します。";
        BadCode => "Type the code from the host's screen, such as 1234-5678.", "ホストの画面の合言葉（1234-5678 など）を入力してください。";

        Invitation => "Ask your friend to type this in their terminal:", "友だちの端末で、次のように入力してもらってください。";
        OrFromTheMenu => "Or they can choose Two terminals in the menu, then Join a game.", "メニューの「通信対戦」から「対局に参加する」を選んでも入れます。";
        OnlyThisComputer => "Only this computer can join. For others, host with --lan or choose the local network.", "参加できるのはこのコンピューターだけです。ほかから招くには、--lan を付けるか「同じネットワーク」を選びます。";
        WaitingForGuest => "Waiting for the guest…", "ゲストの参加を待っています…", "ともだちを まっているよ…";
        SomeoneTried => "Someone tried a wrong code.", "ちがう合言葉で参加しようとした人がいます。";
        Connecting { address: Address } => "Connecting to {address}…", "{address} に接続しています…";
        Rejoin { command: String } => "Waiting for the guest: {command}", "ゲストを待っています: {command}";
        LostGuest { command: String } => "Link lost. To rejoin: {command}", "接続が切れました。再参加: {command}";
        LostHost { address: Address } => "Link lost. Trying {address} again…", "接続が切れました。{address} につなぎ直しています…";
        Ended => "The connection has ended. The game is saved.", "接続を終了しました。対局は保存されています。";
        Left { name: String } => "{name} has left.", "{name}は退出しました。", "{name}は かえったよ。";
        Resumed => "Your unfinished game is resumed, under its own rules. --new starts another.", "途中の対局を、そのときのルールで再開します。新しく始めるには --new を付けます。";
        CannotResume => "The host's game cannot be resumed: this player has no readable save of it. The host can start another with --new.", "このプレイヤーには保存された対局がないため、再開できません。ホストが --new を付けると、新しく始められます。";
        NotResumed { cause: String } => "This is a new game. An earlier one may be unfinished, but cannot be resumed: {cause}", "新しい対局です。前の対局は再開できません: {cause}";
        OpenElsewhere => "open in another terminal", "別の端末で対局中", "べつの がめんで あそんでいるよ";

        AllowTakeBack { name: String } => "{name} would like to take a move back. Allow it?", "{name}が「待った」をしたいそうです。認めますか？", "{name}が 1手 もどしたいって。いい？";
        TakeBackAsked { name: String } => "You asked to take your move back. Waiting for {name}.", "「待った」を頼みました。{name}の返事を待っています。", "「もどして いい？」と きいたよ。{name}の へんじを まってね。";
        TakeBackAllowed => "The move was taken back.", "「待った」で手を戻しました。", "1手 もどしたよ。";
        TakeBackDeclined { name: String } => "{name} would rather play on.", "{name}は「待った」を断りました。", "{name}は このまま つづけたいって。";
        RematchAsked { name: String } => "You asked for a rematch. Waiting for {name}.", "再戦を申し込みました。{name}の返事を待っています。", "「もういちど」を たのんだよ。{name}の へんじを まってね。";
        RematchOffered { name: String } => "{name} would like a rematch. Press n to accept.", "{name}が再戦を申し込んでいます。n で受けられます。", "{name}が もういちど あそびたいって。n で はじまるよ。";
        NoAids => "The host has switched hints and aids off for this game.", "この対局では、ヒントと補助は使えません。", "この ゲームでは、ヒントは つかえないよ。";

        Pending { call: Code } => "You called {call}.", "{call} をコールしました。";
        Verified => "Every answer was verified.", "答えはすべて正しいと確認できました。", "こたえは ぜんぶ 正しかったよ。";
        Checking => "Checking the answers…", "答えを確認しています…", "こたえを たしかめているよ…";
        Unopened => "Not checked: the other side left without opening its secret.", "相手が数字を明かさずに退出したため、答えを確認できません。";
        BrokenSeal => "False secret: the number shown is not the one that was sealed.", "不正があります。明かされた数字が、封をした数字とちがいます。";
        Untrue { clue: Clue, secret: Code } => "False answer: \"{clue}\" is untrue of {secret}.", "うその答えがあります。「{clue}」は {secret} に合いません。";

        Rules => "One of you hosts and sets the rules. The other joins with the address and the code that the host's screen shows.\n\n\
            A Numer0n secret stays in its own terminal until the end. Then both are opened, and every answer is checked.\n\n\
            If the link breaks, nothing is lost. Run the same command again, or choose Continue.\n\n\
            The link is encrypted, so nobody else on the network can read the game.",
            "ひとりがルールを決めて招き、もうひとりは、その画面に出たアドレスと合言葉で参加します。\n\n\
            ヌメロンの数字は、対局が終わるまで相手の端末に送られません。終わったらおたがいに明かし、答えをすべて確かめます。\n\n\
            接続が切れても対局は残ります。同じコマンドをもう一度実行するか、「つづきから」を選んでください。\n\n\
            通信は暗号化されるので、同じネットワークのほかの人に対局をのぞかれることはありません。";
    }
}

impl Say for ProtocolError {
    fn say(&self, language: Language) -> String {
        wordings! { *self, language;
            ProtocolError::Illegal => "an illegal action", "ルールに反する手";
            ProtocolError::OutOfTurn => "an action out of turn", "手番でない手";
            ProtocolError::Malformed => "a malformed message", "形式の正しくないデータ";
            ProtocolError::Oversized => "an oversized message", "大きすぎるデータ";
            ProtocolError::HistoriesDiffer => "a history that differs", "食いちがう対局記録";
        }
    }
}

impl Say for ConnectionError {
    fn say(&self, language: Language) -> String {
        wordings! { *self, language;
            ConnectionError::Lost => "The link was lost.", "接続が切れました。";
            ConnectionError::NoAnswer => "Nobody answers there yet. Still trying.", "まだ応答がありません。接続を続けて試しています。";
            ConnectionError::WrongCode => "Wrong code. Check it against the host's screen.", "合言葉がちがいます。ホストの画面を確かめてください。";
            ConnectionError::Busy => "The host already has a guest. Still trying.", "すでにほかの人が参加しています。空くのを待っています。";
            ConnectionError::Version { theirs }, ours = PROTOCOL => "The protocol versions differ: {theirs} there, {ours} here. Update the older biteflip.", "通信の版がちがいます（相手 {theirs}、こちら {ours}）。古いほうを更新してください。";
            ConnectionError::NotAHost => "What answers at that address is not biteflip.", "そのアドレスで応答しているのは biteflip ではありません。";
            ConnectionError::CannotListen(ErrorKind::AddrInUse) => "Another program has the port. Close it, or choose another with --port.", "ポートが使用中です。--port で別の番号を指定してください。";
            ConnectionError::CannotListen(cause), cause = cause => "Cannot listen on that port: {cause}.", "そのポートでは待ち受けできません: {cause}。";
            ConnectionError::SeatTaken => "This game is open in another terminal.", "この対局は別の端末で開かれています。";
            ConnectionError::OtherGame => "The host has started another game. Join again to play it.", "相手は別の対局を始めています。参加し直してください。";
            ConnectionError::Refused(what), what = what => "Connection ended: the other side sent {what}.", "相手から{what}が届いたため、接続を切りました。";
            ConnectionError::RefusedByPeer(what), what = what => "The other side ended the connection: it got {what}.", "{what}が届いたとして、相手が接続を切りました。";
        }
    }
}

impl Say for Honesty {
    fn say(&self, language: Language) -> String {
        match *self {
            Honesty::Verified => RemoteText::Verified,
            Honesty::BrokenSeal => RemoteText::BrokenSeal,
            Honesty::Untrue { clue, secret } => RemoteText::Untrue { clue, secret },
        }
        .say(language)
    }
}

/// What to call one side of a game.
pub fn side(is_host: bool) -> RemoteText {
    if is_host {
        RemoteText::Host
    } else {
        RemoteText::Guest
    }
}

/// Why a host begins a new game, although there may be one to resume.
pub struct NotResumed(pub StoreError);

impl Say for NotResumed {
    fn say(&self, language: Language) -> String {
        let cause = self.0.say(language);
        RemoteText::NotResumed { cause }.say(language)
    }
}
