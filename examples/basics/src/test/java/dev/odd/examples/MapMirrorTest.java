package dev.odd.examples;

import dev.odd.spi.Mirror;
import dev.odd.testkit.contract.MirrorContract;
import java.util.concurrent.ConcurrentHashMap;

class MapMirrorTest extends MirrorContract {
    @Override
    protected Mirror newMirror() {
        return new MapMirror(new ConcurrentHashMap<>());
    }
}
