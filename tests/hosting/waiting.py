"""Shared tables on real servers."""

import asyncio
from contextlib import asynccontextmanager

from game.lab.serving.friend import following, one_move, seat_friends
from game.lab.serving.player import table_in


def holding(count):
    return {"HEARTS_WORKERS": "1", "HEARTS_WAITING_THREADS": str(count)}


async def ask(friend):
    async with friend.new_client() as client:
        return await friend.ask_for_news(client)


@asynccontextmanager
async def held(friend, count):
    """Fills a server that can hold `count`. One more is sent away, so the rest are waiting."""
    asking = [asyncio.create_task(ask(friend)) for _ in range(count + 1)]
    try:
        (answered,), waiting = await asyncio.wait(asking, return_when=asyncio.FIRST_COMPLETED)
        assert is_sent_away(answered.result())
        yield list(waiting)
    finally:
        for task in asking:
            task.cancel()
        await asyncio.wait(asking)


def is_sent_away(reply):
    return (reply.status, reply.headers.get("Retry-After")) == (204, "1")


async def assert_woken_by(mover, waiting):
    await mover.tap()
    await mover.client.close()
    for reply in await asyncio.gather(*waiting):
        assert dict(table_in(reply).hidden)["mark"] == mover.mark


async def play(friends, moves):
    async with following(friends):
        for _ in range(moves):
            await one_move(friends)
    assert [failure for friend in friends for failure in friend.failures] == []


def mid_deal(server):
    async def begin():
        friends = await seat_friends([server.url] * 2)
        await play(friends, 3)
        return friends

    return asyncio.run(begin())


def carry_on_together(friends, server):
    """On this server each has the same seat and cards, and play goes on."""

    async def resume():
        tabs = [friend.another_tab(server.url) for friend in friends]
        for tab, friend in zip(tabs, friends, strict=True):
            await tab.look()
            assert tab.table == friend.table
        await play(tabs, 2)
        return tabs

    return asyncio.run(resume())
