#include "scan/LightFields.h"

#include <algorithm>

namespace Zht
{
namespace
{
/** The index of the name in `TArray<...> Name` or its like at First, or 0. */
size_t FindContainerName(const FTokens& Code, size_t First)
{
	const auto At = [&Code](size_t Index) { return Index < Code.size() ? Code[Index].Text : ";"; };
	const bool bStandard = At(First) == "std" && At(First + 1) == "::";
	size_t Index = First + (bStandard ? 3 : 1);
	if (At(Index) != "<" || !(bStandard || At(First) == "TArray" || At(First) == "TMap" || At(First) == "TSet"))
	{
		return 0;
	}
	for (int Depth = 0; At(Index) != ";"; ++Index)
	{
		Depth += (At(Index) == "<") - (At(Index) == ">");
		if (Depth == 0)
		{
			return IsIdentifier(At(Index + 1)) ? Index + 1 : 0;
		}
	}
	return 0;
}
}

bool CanLightenFields(const FSourceFiles& Files)
{
	const auto MeasuresTypes = [](const FSourceFile* File)
	{ return File->IsReflected() && (Contains(File->Text, "sizeof") || Contains(File->Text, "alignof")); };
	return std::none_of(Files.begin(), Files.end(), MeasuresTypes);
}

bool LightenFields(const FSourceFile& File, std::string& Copy)
{
	const auto& [Code, Comments, Directives] = File.Tokens;
	bool bChanged = false;
	for (const FMarker& Marker : File.Markers)
	{
		const size_t Name = Marker.Kind == EMarker::Property ? FindContainerName(Code, Marker.Last + 1) : 0;
		const bool bBraces = Name + 3 < Code.size() && Code[Name + 1] == "{" && Code[Name + 2] == "}";
		const size_t End = Name + (bBraces ? 3 : 1);
		if (Name == 0 || End >= Code.size() || Code[End] != ";"
			|| FindTokenAt(Directives, Code[Marker.First].Offset) != FindTokenAt(Directives, Code[End].Offset))
		{
			continue;
		}
		Copy.replace(Code[Marker.First].Offset, Code[Marker.First].Text.size(), "ZHT_LIGHT");
		for (size_t Brace = Name + 1; Brace < End; ++Brace)
		{
			Copy[Code[Brace].Offset] = ' ';
		}
		bChanged = true;
	}
	return bChanged;
}

bool IsField(CXCursor Cursor)
{
	if (Cursor.kind != CXCursor_VarDecl || !clang_Cursor_hasAttrs(Cursor))
	{
		return Cursor.kind == CXCursor_FieldDecl;
	}
	const std::vector<CXCursor> Children = GetChildren(Cursor);
	return IsRecord(clang_getCursorSemanticParent(Cursor))
		&& std::any_of(Children.begin(), Children.end(),
			[](CXCursor Child) { return Child.kind == CXCursor_AnnotateAttr && GetName(Child) == "zht"; });
}
}
