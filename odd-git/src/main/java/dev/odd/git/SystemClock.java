package dev.odd.git;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** The system clock, with the current offset of the default time zone. {@link Clock#systemDefaultZone} loads the rules of every zone, which would add a tenth to the lifetime of a hook's process. */
final class SystemClock extends Clock {
    @Override
    public ZoneId getZone() {
        return ZoneOffset.ofTotalSeconds(TimeZone.getDefault().getOffset(millis()) / 1_000);
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.system(zone);
    }

    @Override
    public Instant instant() {
        return Instant.now();
    }
}
