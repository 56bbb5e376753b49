#pragma once

#include "Document/Document.h"
#include "Document/DocumentTables.h"

namespace ZConstruct::Detail::Saving
{
/** Translates a whole file, which must be one JSON object. */
TResult<TArray<uint8>> JsonToDocument(const FString& Json, FStringView SourceName);

/** Translates any one value into a document that is being written, as the type Any. */
FStatus AppendJsonValue(const FString& Json, int32 Depth, FDocumentTables& Tables, FByteWriter& Out);

/** Finds where in Json the values came from that JsonToDocument puts at the sorted Offsets. */
void FindLinesAndColumns(const FString& Json, TConstArrayView<int32> Offsets, TArrayView<FLoadIssue> OutIssues);

/** The whole document, indented, with a last line end. */
TResult<FString> DocumentToJson(const FDocument& Document);

/** One value on one line. */
FString ValueToJson(const FDocument& Document, FValue Value);

/** Beyond this, a reader that holds numbers as doubles would change an integer, so it is written as a string. */
inline constexpr int64 MaxJsonInteger = 1ll << 53;

/** A byte that is not UTF-8 is written as the lone surrogate of this plus its value, so that it is not lost. */
inline constexpr uint32 EscapedByteBase = 0xDC00;
}
