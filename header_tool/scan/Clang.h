#pragma once

#include "support/Text.h"

#include <clang-c/Index.h>

// libclang's C interface, made comfortable.

namespace Zht
{
/** Copies the string and releases it. */
std::string Take(CXString String);

std::string GetName(CXCursor Cursor);

/** "game::UItem::FPart". Inline namespaces are left out, as people leave them out. */
std::string GetQualifiedName(CXCursor Cursor);

/** "namespace game { class UItem; }", or nothing for a nested class or a template. */
std::string MakeForwardDeclaration(CXCursor Record);

std::vector<CXCursor> GetChildren(CXCursor Cursor);

/** The byte offset in its file, or that of the macro that it came from. */
unsigned GetOffset(CXSourceLocation Location);

bool IsRecord(CXCursor Cursor);
bool IsDefined(CXCursor Cursor);

// Unlike libclang's own functions, these two take an invalid type without crashing.
CXType StripReference(CXType Type);

/** Without aliases, const or volatile. */
CXType GetPlainType(CXType Type);

/** The class, struct or enum behind a type and all its aliases. */
CXCursor GetDeclaration(CXType Type);

/** The method Z_Signature of a class that a DECLARE_DYNAMIC_ macro made, or a null cursor. */
CXCursor FindDelegateSignature(CXCursor Record);
}
