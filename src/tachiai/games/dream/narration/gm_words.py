"""What a room says in place of the shared messages that speak of a master."""

from tachiai.text import Message

OF_THE_GM = {
    "Only its writer or the master can delete a line.": Message("Only its writer or the GM can delete a line."),
    "The master cannot also play a side.": Message("The GM cannot also play a side."),
    "The master has already taken their seat.": Message("The GM has already taken their seat."),
    "The master makes corrections. Object to the ruling instead.": Message(
        "The GM makes corrections. Object to the ruling instead."
    ),
    "Only the master can do that.": Message("Only the GM can do that."),
    "The master cannot hand over their own seat.": Message("The GM cannot hand over their own seat."),
    "The master has set a roll to come.": Message("The GM has set a roll to come."),
    "The master's pause lapses.": Message("The GM's pause lapses."),
    "The master enters the order of {name}.": Message("The GM enters the order of {name}."),
    "The master refers the objection to the site's administrator. {reason}": Message(
        "The GM refers the objection to the site's administrator. {reason}"
    ),
    "The master": Message("The GM"),
    "the master": Message("the GM"),
    "The master gives {whose} {time} more.": Message("The GM gives {whose} {time} more."),
    "A new master can be invited.": Message("A new GM can be invited."),
    "{name} calls the master, who has {time} to answer.": Message("{name} calls the GM, who has {time} to answer."),
    "A bot becomes the master.": Message("A bot becomes the GM."),
    "{player} becomes the master.": Message("{player} becomes the GM."),
    "{name} proposes that a bot be the master.": Message("{name} proposes that a bot be the GM."),
    "{name} proposes to invite a new master.": Message("{name} proposes to invite a new GM."),
    "set by the master": Message("set by the GM"),
    "{modifier} from the master": Message("{modifier} from the GM"),
    "There is a master, who can see your sealed orders and all chat, and decides objections.": Message(
        "The GM sees every secret and all chat, and decides objections."
    ),
    "The master can hand any seat to someone else.": Message("The GM can hand any seat to someone else."),
    "Private: {name} and the master": Message("Private: {name} and the GM"),
    "Paused by the master": Message("Paused by the GM"),
    "Call the master": Message("Call the GM"),
    "Play goes on without the master. Other choices": Message("Play goes on without the GM. Other choices"),
    "Invite a new master": Message("Invite a new GM"),
    "Let a bot be the master": Message("Let a bot be the GM"),
    "Privately to the master": Message("Privately to the GM"),
    "Master's desk": Message("GM's desk"),
    "A master sees every sealed order and all chat, and can take any seat from its holder.": Message(
        "A GM sees every secret and all chat, and can take any seat from its holder."
    ),
    "You are invited to be the master.": Message("You are invited to be the GM."),
    "Invite the master": Message("Invite the GM"),
    "The roll will be marked as yours.": Message("room::The roll will be marked as yours."),
    "Master": Message("GM"),
}
