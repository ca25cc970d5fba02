"""The game itself, in five lessons."""

from game.coach.lessons.exercise import Exercise, Lesson
from game.engine import Passing
from game.words import gettext_noop

_HIGHEST_WINS = Exercise(
    hands="4C KC 8D 3S/7C 5S 7S 9S/9C 2H 4H 6H/5C TD JD QD",
    earlier=(
        "W 2C TC 8C JC 4D 3D 7D AD 6S JS 8S 9H 4S TS 5D AS 6D 2D TH KD AH QH 8H KH "
        "QC 3C AC 6C QS KS 9D 2S JH 7H 5H 3H"
    ),
    ask=gettext_noop(
        "%(west)s *leads*, or plays first, with a club. You must *follow suit*: play a club too. "
        "The highest takes all four cards. Tap the club that wins."
    ),
    right="KC",
    praise=gettext_noop(
        "Your king is the highest club, so you take the four cards. Each such round is a *trick*."
    ),
    cost=gettext_noop("Your four is lower than the nine, so %(winner)s takes the four cards."),
)
_ACES_ARE_HIGH = Exercise(
    hands="AD 6D 3S 9S/8D 4S 7C 8C/KD JS 2H 3H/2D 6S 9C TC",
    earlier=(
        "W 2C AC KC 7S 7D JD 5D QD JC KS 5C 7H 8H AH 4C TH QS 8S 5S AS 6H QH 3C 4H "
        "5H TS 9H 2S KH QC JH 6C TD 4D 3D 9D"
    ),
    ask=gettext_noop(
        "Whoever takes a trick leads to the next. Twos are low and aces are high. "
        "Lead the card that nobody can beat."
    ),
    right="AD",
    praise=gettext_noop("The others must follow with diamonds, and even a king loses to an ace."),
    cost=gettext_noop("%(winner)s beats %(card)s with %(best)s, and takes the trick."),
)
_ONLY_THE_SUIT_LED = Exercise(
    hands="AS AC 5C 2S/3D 7S 9C 2H/6D 8S TC 3H/4D 9S JC 4H",
    earlier=(
        "E 2C 3C 4C 6C 4S 3S QS TS QC KC 7C 8C JS KS 5S 6S 8D QD 7D JD AD 7H TD 2D "
        "5H JH QH 9H 9D 5D KD 8H TH 6H AH KH"
    ),
    ask=gettext_noop(
        "%(west)s leads a diamond, and you have none, so you may play any card. "
        "Try one, and see who takes the trick."
    ),
    right="",
    praise=gettext_noop(
        "%(winner)s takes it with a mere six. Only the suit that was led can win: "
        "not even an ace of another suit beats it."
    ),
)

_HEARTS_COST = Exercise(
    hands="8H KH 6C 5D/9H 7C 9C JC/4H 8D 9D TD/JH 3S 5S QS",
    earlier=(
        "E 2C 3C 5C AC 4S 9S 2H KS 4D AD QD 2D KC 6S TC QC 7H AH TH 3H 2S 4C 8S 5H "
        "KD 6D JD 3D 7S 7D JS 6H TS QH AS 8C"
    ),
    ask=gettext_noop(
        "Now the twist: the *lowest score wins*, and each heart that you take costs 1 point. "
        "Let someone else have this trick."
    ),
    right="8H",
    praise=gettext_noop(
        "%(winner)s takes 4 points, and you take none. To play low and lose on purpose is to "
        "*duck*."
    ),
    cost=gettext_noop("Your king wins the trick, and its four hearts cost you 4 points."),
)
_HEARTS_ARE_THROWN = Exercise(
    hands="3C 9C JC 5D/TC 2D 7D 3S/QH 8D 9D 5S/7H TD JD QS",
    earlier=(
        "E 2C AC 8C 4C 6C KC KD 3H 5H 4H TH 6D AH 4S 6H 9H KH QC AS 8H KS 7S 9S JS "
        "2H 6S 3D JH 2S 8S QD TS 7C 4D AD 5C"
    ),
    ask=gettext_noop(
        "Two players had no clubs, so they threw hearts on this trick. To play another suit is "
        "to *discard*. Keep out of trouble."
    ),
    right="3C 9C",
    praise=gettext_noop("You duck under the ten, so %(winner)s takes both hearts."),
    cost=gettext_noop("Your jack beats the ten, and the two hearts cost you 2 points."),
)
_DISCARD_HIGH = Exercise(
    hands="AH 2D 3C 4C/KS 5H 9D TD/6S 7H 8C 9C/4S 3H 7S QS",
    earlier=(
        "S 2C AS 7C TC TS 8S 5S 3S 5D 7D 3D 6D 5C 6H 6C 2S AC AD KC JD JC 9S QC JS "
        "TH 4H QH 9H 2H KH JH 8H 4D QD KD 8D"
    ),
    ask=gettext_noop(
        "You have no spades, so it is your turn to discard. Be rid of the card that is likeliest "
        "to win points later."
    ),
    right="AH",
    praise=gettext_noop(
        "That ace would have won any heart trick. Now it is a point for %(winner)s instead."
    ),
    cost=gettext_noop(
        "%(west)s led a heart next, and you had to follow with your ace. It cost you 4 points."
    ),
    tricks_if_wrong=2,
)

_DUCK_THE_QUEEN = Exercise(
    hands="JS AS 4D 6C/5S 7D 9D JD/QS 2H 3H 4H/8S 8C TC QC",
    earlier=(
        "N 2C KC AC JC 3C QH 9H 7C AH 7H KH 6H 9C 5C 3S KD TH 2D 2S JH 8D AD 5D TD "
        "8H 4C 6S 5H 4S 7S KS TS QD 3D 9S 6D"
    ),
    ask=gettext_noop(
        "One other card counts: the *queen of spades* costs 13 points, as much as all the hearts "
        "together. %(north)s has just played her."
    ),
    right="JS",
    praise=gettext_noop("Your jack ducks just under her, so %(winner)s takes the 13 points."),
    cost=gettext_noop("Your ace wins the trick, and the queen with it: 13 points."),
)
_DISCARD_THE_QUEEN = Exercise(
    hands="QS 5H 3C 7C/KD 4S 9C TC/6D 7S 8H 9H/9D 2S TD JD",
    earlier=(
        "N 2C AC KC 5C 6C JC 4C KS 8C QC 3H AH TS AS 3S 9S JH QH 2H 6H QD 3D 4D 7D "
        "5D AD 2D 8D 7H 4H KH TH 5S 8S 6S JS"
    ),
    ask=gettext_noop(
        "This time she is yours, which costs nothing unless she ends in a trick that you take. "
        "You have no diamonds. What will you discard?"
    ),
    right="QS",
    praise=gettext_noop("%(winner)s takes the trick, and 13 points that might have been yours."),
    cost=gettext_noop(
        "%(west)s led a spade next. You had to follow with the queen, and she won: 13 points."
    ),
    tricks_if_wrong=2,
)
_LEAD_UNDER_HER = Exercise(
    hands="4S 9S KS AS/QS 5D 9D JD/6S 2H 3H 4H/3S 8C TC QC",
    earlier=(
        "E 2C 3C 7C AC 7D 2D AH 6D TD 4D TS KD AD 8H KH QH QD 7S JS 4C 8D TH 9H 8S "
        "3D 6H 5C 5S 5H JH JC 7H 6C 9C KC 2S"
    ),
    ask=gettext_noop(
        "Someone else still holds the queen of spades, and it is your lead. "
        "Choose a spade that cannot win her."
    ),
    right="4S 9S",
    praise=gettext_noop(
        "%(winner)s has to follow with the queen, and takes her. Only the king and the ace of "
        "spades beat her."
    ),
    cost=gettext_noop("%(west)s slips the queen under %(card)s, and you take 13 points."),
)

_PASS_THE_QUEEN = Exercise(
    hands=(
        "3C 4C 5C 6C 2D 3D 6D KD 2H 4H KH AH QS/"
        "2C 7C 8C 4S 5S KS AS 4D 5D 7D 3H 5H 6H/"
        "9C TC 6S 7S 8S 9S 8D 9D TD 7H 8H 9H JC/"
        "2S AC 3S TS JS KC QC JD AD QH QD TH JH"
    ),
    passing=Passing.LEFT,
    ask=gettext_noop(
        "With 13 new cards, you first *pass*, or give away, three of them. "
        "Tap your three most dangerous cards, and then the button."
    ),
    right="QS",
    praise=gettext_noop(
        "The queen is gone. High hearts are good to pass, too. "
        "In return, %(east)s has passed you three cards, marked in gold."
    ),
    pass_warning=gettext_noop(
        "You have kept the queen, and she is your only spade. See what happens."
    ),
    cost=gettext_noop(
        "As soon as spades were led you had to play the queen, and she cost you 13 points."
    ),
    tricks_if_right=0,
    tricks_if_wrong=2,
)
_TWO_OF_CLUBS = Exercise(
    hands=(
        "2C 6C 9C 3D 6D TD 2H 4H 9H 3S 6S 8S TS/"
        "8C 3C 4C 2D 4D 5D 3H 5H 6H 2S 4S 5S QS/"
        "KC 5C 7C 7D 8D 9D 7H 8H TH JH 7S 9S JS/"
        "JC TC QC AC JD QD KD AD QH KH AH KS AS"
    ),
    ask=gettext_noop(
        "After the pass, whoever holds the two of clubs must lead it. Here, that is you."
    ),
    right="",
    praise=gettext_noop(
        "That was the first of 13 tricks, which make a *hand*. Hands are played until someone "
        "has 100 points, and then the lowest total wins."
    ),
)
_FIRST_TRICK = Exercise(
    hands=(
        "AS 2D 3D 4D 5D 6D 7D 2H 3H 4H 5H 6H 7H/"
        "2C 3C 4C 5C QS 2S 3S 4S 8D 9D 8H 9H TH/"
        "9C 6C 7C 8C 6S 7S 8S 9S TD JD JH QH KH/"
        "AC 5S TC JC QC KC TS JS KS QD KD AD AH"
    ),
    ask=gettext_noop(
        "You have no clubs, but no points may be discarded on the first trick. "
        "Discard the card that could win the queen."
    ),
    right="AS",
    praise=gettext_noop("With no spades left, you can discard again whenever they are led."),
    cost=gettext_noop(
        "%(east)s led a spade next. You had to play your ace, and the queen fell under it: "
        "13 points."
    ),
    tricks_if_wrong=2,
)

_BREAKING_HEARTS = Exercise(
    hands=("3H 8H JH 4D 6D 7D/KD 2H 5H 9H 8C 3S/AH KH 4H 7H 9C 5S/9D 6H TH QH TC QS"),
    earlier=(
        "N 2C JC 4C 5C QC 2S KC 7C 3C 6C AC 9S 5D QD 3D 2D JS 7S TS KS 6S AS 8S 4S AD 8D JD TD"
    ),
    ask=gettext_noop(
        "Nobody may lead a heart until one has been discarded. Hearts are still *unbroken*, "
        "so lead something else."
    ),
    right="",
    praise=gettext_noop(
        "%(north)s has no diamonds and discards a heart. Now hearts are *broken*, and anyone may "
        "lead them."
    ),
)
_SHOOT_THE_MOON = Exercise(
    hands="5H AH/9H 3C/7D 8D/4S 6S",
    earlier=(
        "W 2C 2D 4C 8C KD 6C 5D 8H KC TC 2H QC 5C 9C TS AC 5S QS 2S QD AS JS 6D 7S "
        "TH 7H 6H 3S AD KH JD JC QH 3H TD KS 9S JH 3D 8S 9D 4H 4D 7C"
    ),
    ask=gettext_noop(
        "Take all the hearts and the queen, and you *shoot the moon*: the others get 26 points "
        "each. Only your hearts and the nine are left. Win them all!"
    ),
    right="AH",
    praise=gettext_noop(
        "Your ace drew out the nine, so your five won too. You score 0, and the others 26 each."
    ),
    cost=gettext_noop(
        "Your five lost to the nine. Without every heart there is no moon, and you keep all the "
        "points that you took."
    ),
    tricks_if_right=2,
    tricks_if_wrong=2,
)

LESSONS = (
    Lesson(
        "tricks",
        gettext_noop("Who takes the cards"),
        (_HIGHEST_WINS, _ACES_ARE_HIGH, _ONLY_THE_SUIT_LED),
        shows_points=False,
        shows_breaking=False,
    ),
    Lesson(
        "points",
        gettext_noop("Points are bad"),
        (_HEARTS_COST, _HEARTS_ARE_THROWN, _DISCARD_HIGH),
        shows_breaking=False,
    ),
    Lesson(
        "queen",
        gettext_noop("The queen of spades"),
        (_DUCK_THE_QUEEN, _DISCARD_THE_QUEEN, _LEAD_UNDER_HER),
        shows_breaking=False,
    ),
    Lesson(
        "pass",
        gettext_noop("How play begins"),
        (_PASS_THE_QUEEN, _TWO_OF_CLUBS, _FIRST_TRICK),
        shows_breaking=False,
    ),
    Lesson("moon", gettext_noop("All or nothing"), (_BREAKING_HEARTS, _SHOOT_THE_MOON)),
)
