#pragma once

#include "Containers/StringView.h"
#include "Serialization/LoadOptions.h"

// For a PostLoad or Serialize that finds something wrong with what Object was given. Each names the object's place in
// its file. If no load that is under way made the object, the text is logged.

namespace ZConstruct::Detail
{
/** Makes the whole load fail. */
void FailLoad(const UObject* Object, FStringView Cause);

/** The options that apply to the object's file, or the default ones. */
FLoadOptions GetLoadOptions(const UObject* Object);
}
