#pragma once

#include "CoreTypes.h"

/** Options for comparing values, and for exporting and importing them as text. */
enum EPropertyPortFlags : uint32
{
	PPF_None = 0,

	/** The value is part of a longer text. Strings are quoted, and an import stops where the value ends. */
	PPF_Delimited = 1u << 0,

	/** Leaves out the members of a struct that are marked TextExportTransient. */
	PPF_Copy = 1u << 1,

	/** Instanced objects are identical if they have the same class and identical properties. */
	PPF_DeepComparison = 1u << 2,
	PPF_DeepCompareInstances = PPF_DeepComparison,

	/** Compares as a TSet compares its elements, with ==: an FString ignores case, and 0.0 equals -0.0. */
	PPF_KeyComparison = 1u << 3,

	// The rest change nothing here. They reach a struct's own Identical, ExportTextItem and ImportTextItem.
	PPF_ExportsNotFullyQualified = 1u << 4,
	PPF_PropertyWindow = 1u << 5,
	PPF_ExternalEditor = 1u << 6,
	PPF_IncludeTransient = 1u << 7,
	PPF_SerializedAsImportText = 1u << 8,
	PPF_ConfigOnly = 1u << 9,
	PPF_Duplicate = 1u << 10,
	PPF_DuplicateForPIE = 1u << 11,
};
