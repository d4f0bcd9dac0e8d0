#include "game/model/online_words.h"

#include "engine/words/terms.h"

static Banner banner(NoticeKind kind, const char *title, const char *text)
{
    return (Banner){kind, title, sentence("%s", text)};
}

static void describe_no_round(PlayWords *words, const char *title)
{
    words->before_round = true;
    words->color = STONE_NONE;
    words->title = sentence("%s", title);
    words->detail = words->instruction = words->caption = (Sentence){""};
}

static void describe_invitation(const OnlineSnapshot *online, PlayWords *words)
{
    g_autofree char *terms = terms_title(online->game.terms);
    describe_no_round(words, _("You are invited"));
    words->instruction =
        online->opponent_name[0]
            ? sentence(_("%s invites you to play: %s"), online->opponent_name, terms)
            : sentence(_("You are invited to play: %s"), terms);
    words->asks = true;
    play_words_add_choice(words, _("Join"), ACT(ACTION_ACCEPT_INVITATION));
    play_words_add_choice(words, _("Not now"), ACT(ACTION_LEAVE));
}

/* Over the choices, unless an opening's step has something to say there. */
static void explain(PlayWords *words, const char *text)
{
    if (!words->instruction.text[0])
        words->instruction = sentence("%s", text);
}

static void describe_draw(const OnlineSnapshot *online, PlayWords *words)
{
    if (online->draw != OFFER_NONE && !words->banner.title)
        words->banner = banner(NOTICE_INFORMATION, _("Draw offered"), "");
    if (online->draw == OFFER_THEIRS) {
        explain(words, _("Your opponent offers a draw. Moving declines it."));
        play_words_add_choice(words, _("Accept the draw"), ACT(ACTION_ANSWER_DRAW, .value = 1));
        play_words_add_choice(words, _("Play on"), ACT(ACTION_ANSWER_DRAW));
    } else if (online->draw == OFFER_OURS) {
        explain(words, _("Your offer stands until your opponent answers or moves."));
        play_words_add_choice(words, _("Withdraw the offer"), ACT(ACTION_ANSWER_DRAW));
    }
}

static const char *rematch_label(const OnlineSnapshot *online)
{
    if (online->opponent_gone)
        return _("Opponent has gone");
    if (online->rematch == OFFER_NONE)
        return _("Offer a rematch");
    return online->rematch == OFFER_OURS ? _("Rematch offered…") : _("Accept the rematch");
}

static void describe_company(const OnlineSnapshot *online, PlayWords *words)
{
    if (online->reconnecting)
        words->banner =
            banner(NOTICE_WARNING,
                   online->phase == ONLINE_CONNECTING ? _("No connection") : _("Connection lost"),
                   _("Trying again…"));
    else if (online->opponent_away && !online->opponent_gone)
        words->banner = banner(NOTICE_WARNING, _("Your opponent is away"),
                               online->clock_running ? _("The clock runs on.") : _("Waiting…"));
    else if (online->phase == ONLINE_PLAYING && online->hosting && !online->opponent_seen)
        words->banner =
            banner(NOTICE_INFORMATION, _("Nobody has joined yet"), _("Send them the invitation."));
}

void online_words(const OnlineSnapshot *online, bool can_set_aside, PlayWords *words)
{
    if (online->phase == ONLINE_CONNECTING)
        describe_no_round(words, _("Connecting…"));
    else if (online->phase == ONLINE_INVITED)
        describe_invitation(online, words);
    else if (online->event_in_flight)
        words->detail = sentence("%s", _("Sending your move"));
    describe_draw(online, words);
    describe_company(online, words);
    if (can_set_aside) {
        explain(words, online->phase == ONLINE_ENDED
                           ? _("Your opponent may not have seen the end. They get it when you "
                               "are both back.")
                           : _("You can wait, or take this match up again later."));
        play_words_add_choice(words, _("Set aside"), ACT(ACTION_SET_ASIDE));
    }
    words->again = sentence("%s", rematch_label(online));
    words->again_disabled =
        online->phase != ONLINE_ENDED || online->opponent_gone || online->rematch == OFFER_OURS;
    words->leave_label = _("Leave");
}
