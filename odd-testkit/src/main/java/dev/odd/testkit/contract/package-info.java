/** Test suites that every port and every host passes. Extend one, supply its factory, and inherit its tests. */
@NullMarked
package dev.odd.testkit.contract;

import org.jspecify.annotations.NullMarked;
