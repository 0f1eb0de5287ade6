package dev.odd.risk.internal.source;

/**
 * A type, function or field that a file declares.
 *
 * @param typeName the name of the type that it is a member of; empty at the top level
 * @param qualifiedName {@code Type.member}, or the name alone for a constructor or at the top level
 * @param isStatic whether it is used without an instance: it is static, or a member of no type
 */
public record Declaration(
        Kind kind,
        Visibility visibility,
        String typeName,
        String name,
        String qualifiedName,
        Signature signature,
        boolean isStatic) {
    public enum Kind {
        /** A type that is of no other kind. */
        CLASS,
        INTERFACE,
        ENUM,
        /** A Kotlin {@code object}, whose members are static. */
        OBJECT,
        /** A Rust {@code impl} block. */
        IMPLEMENTATION,
        FUNCTION,
        FIELD;

        public boolean isType() {
            return this != FUNCTION && this != FIELD;
        }
    }

    /** In ascending order. */
    public enum Visibility {
        FILE,
        MODULE,
        PUBLIC
    }

    /** Returns the name that another file imports to use this declaration: that of its type, if it is a member. */
    public String getImportedName() {
        return typeName.isEmpty() ? name : typeName;
    }

    public boolean isConstructor() {
        return name.equals(typeName);
    }

    public boolean isInstanceField() {
        return kind == Kind.FIELD && !isStatic;
    }

    /** Whether code that was written for {@code previous}, which has the same name, works with this declaration. */
    public boolean isCompatibleWith(Declaration previous) {
        // An untyped variable, such as "const add = memoize(sum)", may hold any function.
        boolean mayHoldFunction = kind == Kind.FIELD
                && previous.kind == Kind.FUNCTION
                && signature.type().isEmpty();
        return visibility.compareTo(previous.visibility) >= 0
                && (mayHoldFunction || signature.isCompatibleWith(previous.signature, kind));
    }
}
