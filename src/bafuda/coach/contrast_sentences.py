"""The sentences of a review, in Japanese and English.

`good` is a figure for the better move, and `bad` the same figure for the one that was played.
"""

CONTRASTS: dict[str, tuple[str, str]] = {
    # The auction
    "overbid": (
        "{bid}は{count}枚の約束ですが、この手札で取れるのは{points}枚ほどです。パスなら責任を負わずにすみます。",
        "{bid} promises {count} point cards, and this hand takes about {points}. "
        "A pass promises nothing.",
    ),
    "thin_bid": (
        "この手札で取れるのは{points}枚ほどで、{bid}の{count}枚には余裕がありません。パスならその危険を避けられます。",
        "This hand takes about {points} point cards, with little to spare over the {count} of "
        "{bid}. A pass avoids that risk.",
    ),
    "pass_to_be_called": (
        "パスすれば、マイティを持つあなたは副官に指名されやすい立場です。{bid}ではその道がなくなります。",
        "After a pass, the Mighty may well make you the adjutant. {bid} gives that up.",
    ),
    "missed_bid": (
        "{bid}なら{points}枚ほど取れる手札で、{count}枚に届きます。パスはその機会を手放します。",
        "With {bid} this hand takes about {points} point cards, enough for the {count} promised. "
        "A pass gives that up.",
    ),
    "contests_bid": (
        "{bid}は{points}枚ほど取れて勝負になり、相手に競り上げを迫ります。パスでは{standing}がそのまま通りかねません。",
        "{bid} takes about {points} point cards, close enough to make the others bid higher. "
        "A pass may let {standing} stand.",
    ),
    "near_bid": (
        "{bid}は{points}枚ほど取れて勝負になり、切り札を自分で選べます。パスでは人に選ばせることになります。",
        "{bid} takes about {points} point cards, which is close, and names your trumps. "
        "A pass leaves the choice to others.",
    ),
    "bids_less": (
        "取れるのはどちらでも{points}枚ほどで、{better}なら{played}より{count}枚少なくてすみます。",
        "Either way this hand takes about {points} point cards, and {better} promises {count} "
        "fewer than {played}.",
    ),
    "better_strain": (
        "{better}なら{good}枚ほど取れますが、{played}では{bad}枚ほどです。",
        "With {better} this hand takes about {good} point cards, and with {played} about {bad}.",
    ),
    "longer_trumps": (
        "{better}なら切り札が{good}枚ありますが、{played}では{bad}枚です。",
        "With {better} you hold {good} of the trumps, and with {played} only {bad}.",
    ),
    "more_role_cards": (
        "{better}なら役札が{good}枚ありますが、{played}では{bad}枚です。",
        "With {better} you hold {good} of the role cards, and with {played} only {bad}.",
    ),
    "bids_higher": (
        "{better}は、{played}なら通ってしまう相手の宣言を封じます。",
        "{better} shuts out bids that {played} leaves open to the others.",
    ),
    # The call
    "finds_adjutant": (
        "{better}を指名すれば、持っている人が味方になります。{played}は自分のカードなので、副官がいなくなります。",
        "Calling {better} brings its holder to your side. {played} is your own card, "
        "which leaves you with no adjutant.",
    ),
    "goes_alone": (
        "自分の{better}を指名してひとりで勝てば{good}点です。{played}で副官がつくと{bad}点です。",
        "Calling your own {better} scores {good} for a win alone. With an adjutant from {played}, "
        "a win scores {bad}.",
    ),
    "calls_stronger": (
        "{better}を指名すれば、その強いカードが味方のものになります。{played}はそれより弱く、{better}を敵に回しがちです。",
        "Calling {better} puts that card on your side. {played} is weaker, "
        "and tends to leave {better} against you.",
    ),
    # The exchange
    "keeps_trick": (
        "{kept}を残せば、{good}の確率でそれがトリックを取ります。実際にはそれを捨てました。",
        "Kept, {kept} takes a trick {good} of the time. The discard threw it away.",
    ),
    "buries_fewer": (
        "捨てた絵札は連合軍のものになります。おすすめなら{good}枚ですが、実際には{bad}枚渡しました。",
        "Discarded point cards count for the allies. The better discard gives them {good}, "
        "and this one gave {bad}.",
    ),
    "buries_for_napoleon": (
        "捨てた絵札はナポレオン軍のものになります。おすすめなら{good}枚ですが、実際には{bad}枚でした。",
        "Discarded point cards count for you. The better discard banks {good}, "
        "and this one banked {bad}.",
    ),
    "buries_for_first_trick": (
        "捨てた絵札は、自分がリードする第1トリックの勝者のものです。おすすめなら{good}枚ですが、実際には{bad}枚でした。",
        "Discarded point cards go with the first trick, which you lead. The better discard puts "
        "{good} there, and this one put {bad}.",
    ),
    "keeps_trumps": (
        "おすすめなら切り札が{good}枚残りますが、実際の捨て方では{bad}枚です。",
        "The better discard keeps {good} of your trumps, and this one kept {bad}.",
    ),
    "discards_suit": (
        "おすすめなら{suit}を捨てきって、切り札で取る準備ができます。実際には{suit}が{count}枚残りました。",
        "The better discard rids you of {suit}, ready to trump that suit. This one kept {count}.",
    ),
    "draws_more": (
        "おすすめなら場札から{good}枚引けますが、実際には{bad}枚でした。",
        "The better exchange draws {good} from the widow, and this one drew {bad}.",
    ),
    "buries_loser": (
        "おすすめは{card}を捨てます。手札に残すと、{bad}の確率でトリックごと相手に取られます。",
        "The better discard is rid of {card}. Kept, it falls to the other side {bad} of the time.",
    ),
    "more_points": (
        "おすすめなら味方の絵札は{good}枚ほどになりますが、実際の手では{bad}枚ほどです。",
        "After the better move your side takes about {good} point cards, and after this one "
        "about {bad}.",
    ),
    # This trick
    "settles_now": (
        "{better}なら必ず味方がこのトリックを取り、その絵札で勝ちが決まります。{played}ではそうとは限りません。",
        "With {better} your side is sure of this trick, and its point cards settle the deal. "
        "{played} does not make sure of that.",
    ),
    "takes_or_loses": (
        "{better}なら、このトリックは必ず味方のものです。{played}では、このトリックは必ず相手に渡ります。",
        "With {better} this trick is sure to go to your side. "
        "With {played} it is sure to go to the other.",
    ),
    "makes_sure": (
        "{better}なら、このトリックは必ず味方のものです。{played}では{bad}の確率で相手に取られます。",
        "With {better} this trick is sure to go to your side. "
        "With {played} the other side takes it {bad} of the time.",
    ),
    "contests": (
        "{better}なら{good}の確率で味方がこのトリックを取ります。{played}では、このトリックは必ず相手に渡ります。",
        "With {better} your side takes this trick {good} of the time. "
        "With {played} it is sure to go to the other.",
    ),
    "takes_oftener": (
        "味方がこのトリックを取る確率は、{better}なら{good}、{played}では{bad}です。",
        "With {better} your side takes this trick {good} of the time, and with {played} {bad}.",
    ),
    "partner_ruffs": (
        "{better}のリードなら、{good}の確率で味方が切り札で取ってくれます。{played}では{bad}です。",
        "Lead {better}, and a partner trumps it {good} of the time. With {played} it is {bad}.",
    ),
    "avoids_ruff": (
        "{played}のリードは、{bad}の確率で相手に切り札で取られます。{better}なら{good}です。",
        "The other side trumps a lead of {played} {bad} of the time. With {better} it is {good}.",
    ),
    "adds_point": (
        "このトリックは{good}の確率で味方が取るので、{better}なら絵札を1枚乗せられます。{played}では乗りません。",
        "Your side takes this trick {good} of the time, and {better} adds a point card to it. "
        "{played} adds none.",
    ),
    "cashes_point": (
        "{better}なら{good}の確率で味方がこのトリックを取り、その絵札が手に入ります。{played}は絵札ではありません。",
        "With {better} your side takes this trick {good} of the time, and that point card with "
        "it. {played} is not one.",
    ),
    "withholds_point": (
        "{played}は絵札で、{bad}の確率でトリックごと相手に渡ります。{better}なら絵札を差し出しません。",
        "{played} is a point card, and goes to the other side with the trick {bad} of the time. "
        "{better} gives no point card away.",
    ),
    "nets_more": (
        "このトリックの絵札は、{better}のほうが{played}より平均{count}枚ぶん味方に傾きます。",
        "On average, {better} swings {count} more of this trick's point cards to your side than "
        "{played} does.",
    ),
    "dodges_sweep": (
        "20枚すべて取ると負けです。このトリックで連合軍に絵札が渡る確率は、{better}なら{good}、{played}では{bad}です。",
        "Taking all 20 loses. With {better} this trick gives the allies a point card {good} of "
        "the time, and with {played} {bad}.",
    ),
    "forces_sweep": (
        "20枚すべて取らせれば勝ちです。このトリックで絵札を取らずにすむ確率は、{better}なら{good}、{played}では{bad}です。",
        "You win if they take all 20. With {better} your side stays clear of point cards in this "
        "trick {good} of the time, and with {played} {bad}.",
    ),
    # The lead
    "hunts_joker": (
        "{better}のリードはジョーカー請求になりますが、{played}ではジョーカーを引き出せません。",
        "Leading {better} forces out the joker, and {played} does not.",
    ),
    "draws_trumps": (
        "{better}なら、まだ見えていない{count}枚の切り札を引き出しにいけます。{played}では相手の手に残ります。",
        "{better} draws trumps, of which you have yet to see {count}. "
        "{played} leaves them in the other hands.",
    ),
    "spares_trumps": (
        "{played}のリードは味方の切り札まで引き出してしまいます。{better}なら温存できます。",
        "Leading {played} draws your partners' trumps for Napoleon. "
        "{better} does not call for them.",
    ),
    "draws_called": (
        "副官のカードがこのトリックに出る確率は、{better}なら{good}、{played}では{bad}です。",
        "{better} brings out the called card {good} of the time, and {played} {bad}.",
    ),
    "spares_called": (
        "{played}のリードでは、{bad}の確率で副官のカードをここで使わせてしまいます。{better}なら{good}です。",
        "Leading {played} uses up the called card {bad} of the time. With {better} it is {good}.",
    ),
    # Later tricks
    "keeps_winner": (
        "{better}なら{kept}が手に残り、{good}の確率であとのトリックを取ります。実際にはここで使ってしまいました。",
        "{better} keeps {kept}, which takes a later trick {good} of the time. "
        "The move played spent it here.",
    ),
    "makes_void": (
        "{better}は最後の{suit}で、あとで切り札で取れる確率は{good}になります。{played}では{suit}が残り、{bad}です。",
        "{better} is your last {suit}, and you then trump a later trick {good} of the time. "
        "{played} keeps it, and makes that {bad}.",
    ),
    "sheds_point": (
        "{better}は今が手放しどきです。{played}を出して{kept}を残すと、{bad}の確率であとで相手に取られます。",
        "{better} is safer now than later. After {played}, {kept} falls to the other side {bad} "
        "of the time.",
    ),
    "keeps_exit": (
        "{better}は残しても{bad}の確率で相手に取られます。いま手放せば、絵札でない{played}をあとで安全に捨てられます。",
        "Kept, {better} falls to the other side {bad} of the time anyway. "
        "Playing it now leaves {played}, which gives nothing away, to throw later.",
    ),
    "banks_later": (
        "{better}を出して絵札の{played}を残せば、{good}の確率であとで味方のものになります。今出すと{bad}です。",
        "After {better}, the point card {played} comes to your side later {good} of the time. "
        "Played now, it is {bad}.",
    ),
    "keeps_lead": (
        "自分が次のリードを握る確率は、{better}なら{good}、{played}では{bad}です。",
        "With {better} you lead to the next trick {good} of the time, and with {played} {bad}.",
    ),
    "leaves_lead": (
        "{played}では{bad}の確率で自分が次のリードをする羽目になります。{better}なら{good}で、人のカードを見てから出せます。",
        "With {played} you must open the next trick {bad} of the time. With {better} it is {good}, "
        "and otherwise you see a card first.",
    ),
    "takes_next": (
        "味方が次のトリックを取る確率は、{better}なら{good}、{played}では{bad}です。",
        "After {better} your side takes the next trick {good} of the time, "
        "and after {played} {bad}.",
    ),
    # What stays in the hand
    "stays_hidden": (
        "{better}なら副官であることを伏せておけます。{played}は正体を明かしてしまいます。",
        "{better} keeps it secret that you are the adjutant, and {played} gives it away.",
    ),
    "comes_out": (
        "{better}で副官だと名乗れば、ナポレオンは絵札を預ける先が分かります。{played}では分からないままです。",
        "{better} shows Napoleon whom to give point cards to. After {played} it is still a guess.",
    ),
    "keeps_trump": (
        "{better}なら切り札が減りません。{played}は切り札を1枚使います。",
        "{better} costs no trump, and {played} spends one.",
    ),
    "saves_two": (
        "{better}なら、セイム2を狙える{played}が残ります。実際にはここで手放しました。",
        "{better} keeps {played}, which may yet win by same-two. The move played gave it up.",
    ),
    "keeps_higher": (
        "{better}なら、まだ見えていない{rival}より上の{played}が残ります。{played}を出すと、残る{better}はその下です。",
        "{better} keeps {played}, which outranks the unseen {rival}. "
        "The move played keeps {better}, which does not.",
    ),
    "keeps_guard": (
        "{played}を出すと絵札の{kept}が1枚だけになり、そのスートのリードで引き出されます。{better}なら守りが残ります。",
        "{played} leaves {kept} bare, to be drawn by the next lead of its suit. "
        "{better} keeps its guard.",
    ),
}

TURNS: dict[str, tuple[str, str]] = {
    "turn_contract": ("競りが{bid}で決まりました。", "The auction ended at {bid}."),
    "turn_call": ("{card}が指名されました。", "{card} was called."),
    "turn_called": (
        "{card}が指名され、この席が副官になりました。",
        "{card} was called, which made this seat the adjutant.",
    ),
    "turn_widow": ("交換で手札が変わりました。", "The exchange changed the hand."),
    "turn_took": (
        "{card}がこのトリックを取りました（絵札{count}枚）。",
        "{card} took the trick, which held {count} of the point cards.",
    ),
    "turn_took_as_called": (
        "副官のカード{card}が出て、このトリックを取りました（絵札{count}枚）。",
        "The called card, {card}, came out and took the trick, with {count} of the point cards.",
    ),
    "turn_came_out": (
        "副官のカード{card}が出て、敵味方がはっきりしました。",
        "The called card, {card}, came out, and showed who was on which side.",
    ),
    "turn_fell": ("{card}がここで出ました。", "{card} fell here."),
}
