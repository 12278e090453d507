package dev.arbitro.engine.site;

import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Place;

/**
 * A read or write of memory.
 *
 * @param holder the class that declares the field, interned; empty for elements
 * @param name the field's name; empty for elements
 * @param type the first letter of the field's descriptor; a space for elements
 * @param fact what a search knows when this access races: one value for a field, and one for each line that uses
 *     elements, because an array has no identity across runs
 */
public record AccessSite(Place place, boolean write, Mode mode, String holder, String name, char type, int fact) {
    /** How the field is declared. */
    public enum Mode {
        PLAIN,
        VOLATILE,
        FINAL
    }

    public static AccessSite ofField(
            Place place, boolean write, Mode mode, String holder, String name, String descriptor) {
        return new AccessSite(
                place, write, mode, holder.intern(), name, descriptor.charAt(0), factOf(holder + "." + name));
    }

    public static AccessSite ofElements(Place place, boolean write) {
        return new AccessSite(place, write, Mode.PLAIN, "", "", ' ', factOf(place.toString()));
    }

    private static int factOf(String what) {
        return (int) Hash.of(what) | 1;
    }
}
