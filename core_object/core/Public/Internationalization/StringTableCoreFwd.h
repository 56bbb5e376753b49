#pragma once

#include "Templates/SharedPointer.h"

class FStringTable;
class FStringTableEntry;
class UStringTable;

using FStringTablePtr = TSharedPtr<FStringTable>;
using FStringTableRef = TSharedRef<FStringTable>;
using FStringTableConstPtr = TSharedPtr<const FStringTable>;
using FStringTableConstRef = TSharedRef<const FStringTable>;
using FStringTableEntryConstPtr = TSharedPtr<const FStringTableEntry>;
using FStringTableEntryConstRef = TSharedRef<const FStringTableEntry>;
