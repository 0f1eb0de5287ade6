package dev.odd.engram;

import dev.odd.spi.Mirror;
import dev.odd.testkit.contract.MirrorContract;
import org.junit.jupiter.api.AutoClose;

class NewEngramContractTest extends MirrorContract {
    @AutoClose
    private final FakeEngram engram = new FakeEngram(FakeEngram.Version.NEW);

    @Override
    protected Mirror newMirror() {
        return engram.mirror();
    }
}
