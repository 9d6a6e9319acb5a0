"""A time source that only moves when a test says so."""

import asyncio


class FakeAlarm:
    def __init__(self, alarms, due, callback):
        self.alarms, self.due, self.callback = alarms, due, callback

    def cancel(self):
        if self in self.alarms:
            self.alarms.remove(self)


class FakeTime:
    def __init__(self):
        self.now, self.alarms = 1000.0, []

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        self.alarms.append(FakeAlarm(self.alarms, self.now + delay, callback))
        return self.alarms[-1]

    async def advance(self, seconds, manager):
        """Rings each alarm on the way, and lets the manager finish what that starts."""
        end = self.now + seconds
        while True:
            while tasks := [task for task in manager._tasks if not task.done()]:
                await asyncio.gather(*tasks)
            alarm = min(self.alarms, key=lambda it: it.due, default=None)
            if alarm is None or alarm.due > end:
                self.now = end
                return
            self.now = max(self.now, alarm.due)
            alarm.cancel()
            alarm.callback()
