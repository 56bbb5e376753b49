#include "Serialization/SavedFile.h"

#include "Document/FileContents.h"
#include "Document/Json.h"

namespace ZConstruct::Detail::Saving
{
namespace
{
/** A document whose list of objects is sound too. */
struct FCheckedFile
{
	FCheckedFile(TConstArrayView<uint8> Bytes, FStringView SourceName)
		: Status(Document.Open(Bytes, SourceName))
	{
		Status = Status ? Contents.Read(Document) : Status;
	}

	FDocument Document;
	FFileContents Contents;
	FStatus Status;
};

class FDocumentComparer
{
public:
	FDocumentComparer(const FDocument& InLeft, const FDocument& InRight)
		: LeftDocument(InLeft)
		, RightDocument(InRight)
	{
	}

	void Compare(FValue Left, FValue Right, const FString& Path, int32 Depth)
	{
		if (Left.IsRecord() && Right.IsRecord())
		{
			CompareRecords(Left, Right, Path, Depth);
		}
		else if (Left.IsArray() && Right.IsArray())
		{
			CompareArrays(Left, Right, Path, Depth);
		}
		else if (!Left.IsNumber() || !Right.IsNumber() || Left.GetNumber() != Right.GetNumber())
		{
			const FString LeftText = Show(LeftDocument, Left);
			const FString RightText = Show(RightDocument, Right);
			if (!LeftText.Equals(RightText))
			{
				Lines.Add(Path + ": " + LeftText + " -> " + RightText);
			}
		}
	}

	TArray<FString> Lines;

private:
	static FString Show(const FDocument& Document, FValue Value)
	{
		return Value ? ValueToJson(Document, Value) : FString("(absent)");
	}

	void CompareRecords(FValue Left, FValue Right, const FString& Path, int32 Depth)
	{
		TMap<FExactText, TPair<FValue, FValue>> Members;
		const auto Collect = [&](const FDocument& Document, FValue Record, bool bIsLeft)
		{
			Document.ForEachMember(Record,
				[&](const FDocument::FField& Field, FValue Value)
				{
					TPair<FValue, FValue>& Pair = Members.FindOrAdd({Field.Name});
					(bIsLeft ? Pair.Key : Pair.Value) = Value;
					return Document.Skip(Value);
				});
		};
		Collect(LeftDocument, Left, true);
		Collect(RightDocument, Right, false);
		for (const auto& Member : Members)
		{
			const FStringView Name = Member.Key.Text;
			if (Depth > 0 || (Name != Keys::Version && Name != Keys::Schema))
			{
				FString MemberPath = Path;
				AppendToPath(MemberPath, Name, Depth);
				Compare(Member.Value.Key, Member.Value.Value, MemberPath, Depth + 1);
			}
		}
	}

	static TArray<FValue> ListElements(const FDocument& Document, FValue Array, int32 Count)
	{
		TArray<FValue> Elements;
		Elements.SetNum(Count);
		Document.ForEachElement(
			Array, [&](int32 Index, FValue Element) { return Document.Skip(Elements[Index] = Element); });
		return Elements;
	}

	void CompareArrays(FValue Left, FValue Right, const FString& Path, int32 Depth)
	{
		const int32 Count = FMath::Max(Left.GetCount(), Right.GetCount());
		const TArray<FValue> LeftElements = ListElements(LeftDocument, Left, Count);
		const TArray<FValue> RightElements = ListElements(RightDocument, Right, Count);
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Compare(LeftElements[Index], RightElements[Index], FString::Printf("%s[%d]", *Path, Index), Depth + 1);
		}
	}

	const FDocument& LeftDocument;
	const FDocument& RightDocument;
};
}
}

using namespace ZConstruct::Detail::Saving;

ESaveFormat FSavedFile::GetFormat(TConstArrayView<uint8> Bytes)
{
	const int32 Count = FMath::Min(Bytes.Num(), 4);
	return Count > 0 && FMemory::Memcmp(Bytes.GetData(), Magic, Count) == 0 ? ESaveFormat::Binary : ESaveFormat::Json;
}

TResult<int32> FSavedFile::Check(TConstArrayView<uint8> Bytes, FStringView SourceName)
{
	const FCheckedFile File(Bytes, SourceName);
	return File.Status ? TResult<int32>(File.Contents.Rows.Num()) : File.Status;
}

TResult<FString> FSavedFile::ToJson(TConstArrayView<uint8> Bytes, FStringView SourceName)
{
	const FCheckedFile File(Bytes, SourceName);
	return File.Status ? DocumentToJson(File.Document) : File.Status;
}

TResult<TArray<uint8>> FSavedFile::ToBinary(TConstArrayView<uint8> Bytes, FStringView SourceName)
{
	const FCheckedFile File(Bytes, SourceName);
	return File.Status ? TResult<TArray<uint8>>(TArray<uint8>(File.Document.GetBytes())) : File.Status;
}

TResult<TArray<FString>> FSavedFile::Compare(
	TConstArrayView<uint8> Left, FStringView LeftName, TConstArrayView<uint8> Right, FStringView RightName)
{
	const FCheckedFile LeftFile(Left, LeftName);
	const FCheckedFile RightFile(Right, RightName);
	if (!LeftFile.Status || !RightFile.Status)
	{
		return LeftFile.Status ? RightFile.Status : LeftFile.Status;
	}
	FDocumentComparer Comparer(LeftFile.Document, RightFile.Document);
	Comparer.Compare(LeftFile.Document.GetRoot(), RightFile.Document.GetRoot(), FString(), 0);
	return MoveTemp(Comparer.Lines);
}
