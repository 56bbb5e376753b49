// Reading keeps no track of where it is. The few values that have something wrong are found again here, afterwards.

#include "Document/Document.h"
#include "Document/Json.h"

namespace ZConstruct::Detail::Saving
{
namespace
{
struct FPathFinder
{
	const uint8* Visit(FValue Value, int32 Depth)
	{
		for (; Next < Places.Num() && Places[Next] <= Value.At; ++Next)
		{
			Issues[Next].Path = Path;
		}
		const uint8* const End = Document.Skip(Value);
		if (Next == Places.Num() || Places[Next] > End || !(Value.IsRecord() || Value.IsArray()))
		{
			return End;
		}

		const int32 Length = Path.Len();
		if (Value.IsArray())
		{
			return Document.ForEachElement(Value,
				[&](int32 Index, FValue Element)
				{
					Path.LeftInline(Length);
					Path.Appendf("[%d]", Index);
					return Visit(Element, Depth + 1);
				});
		}
		return Document.ForEachMember(Value,
			[&](const FDocument::FField& Field, FValue Member)
			{
				Path.LeftInline(Length);
				AppendToPath(Path, Field.Name, Depth);
				return Visit(Member, Depth + 1);
			});
	}

	const FDocument& Document;
	TConstArrayView<const uint8*> Places;
	TArrayView<FLoadIssue> Issues;
	FString Path = {};
	int32 Next = 0;
};
}

void AppendToPath(FString& Path, FStringView Member, int32 Depth)
{
	constexpr int32 MaxShownLength = 200;
	if (Member != Keys::Inners && (Depth != 0 || Member != Keys::Objects))
	{
		Path += Path.IsEmpty() ? "" : ".";
		Path += Member.Left(MaxShownLength);
	}
}

void FDocument::Locate(TConstArrayView<const uint8*> Places, TArrayView<FLoadIssue> Issues) const
{
	FPathFinder{*this, Places, Issues}.Visit(GetRoot(), 0);
	TArray<int32> Offsets;
	for (int32 Index = 0; Index < Places.Num(); ++Index)
	{
		Issues[Index].File = SourceName;
		Offsets.Add(static_cast<int32>(Places[Index] - Bytes.GetData()));
	}
	if (!JsonText.IsEmpty() && !Offsets.IsEmpty())
	{
		FindLinesAndColumns(JsonText, Offsets, Issues);
	}
}

FString DescribePlace(const FLoadIssue& Issue)
{
	FString Text = Issue.File;
	if (Issue.Line != 0)
	{
		Text.Appendf(":%d:%d", Issue.Line, Issue.Column);
	}
	Text += ": ";
	return Issue.Path.IsEmpty() ? Text : Text + Issue.Path + ": ";
}

FStatus FDocument::MakeError(const uint8* Place, FStringView Cause) const
{
	FLoadIssue Issue;
	Locate({&Place, 1}, {&Issue, 1});
	return FStatus::Error(DescribePlace(Issue) + Cause);
}
}
