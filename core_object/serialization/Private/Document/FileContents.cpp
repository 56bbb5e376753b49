#include "Document/FileContents.h"

#include "Document/Json.h"
#include "Serialization/SavedFile.h"

namespace ZConstruct::Detail::Saving
{
/** Visits the members of what must be a record, until one fails. */
template <class TVisitor>
static FStatus TryEachMember(const FDocument& Document, FValue Record, const TCHAR* Expected, TVisitor&& Visit)
{
	if (!Record.IsRecord())
	{
		return Document.MakeError(Record.At, FString("expected ") + Expected);
	}
	FStatus Status;
	Document.ForEachMember(Record,
		[&](const FDocument::FField& Field, FValue Value)
		{
			if (Status)
			{
				Status = Visit(Field.Name, Value);
			}
			return Document.Skip(Value);
		});
	return Status;
}

/** A number, with or without quotes. */
static TOptional<int32> ReadVersion(const FDocument& Document, FValue Value)
{
	int32 Version = 0;
	const FString Text = Value.IsNumber() ? ValueToJson(Document, Value) : FString(Document.GetText(Value));
	return LexTryParseString(Version, Text.EndsWith(".0") ? Text.LeftChop(2) : Text) ? TOptional<int32>(Version)
																					 : TOptional<int32>();
}

static FStatus CheckVersion(const FDocument& Document, FValue Version)
{
	if (const int32 Number = Version ? ReadVersion(Document, Version).Get(0) : 1;
		Number < 1 || Number > FSavedFile::Version)
	{
		return Document.MakeError(Version.At,
			FString::Printf("the file has format version %s, and this program reads up to %d",
				*ValueToJson(Document, Version).Left(40), FSavedFile::Version));
	}
	return FStatus::Ok();
}

FStatus FFileContents::Read(const FDocument& Document)
{
	// A later version may mean something else by all the rest.
	if (FStatus Status = CheckVersion(Document, Document.FindMember(Document.GetRoot(), Keys::Version)); !Status)
	{
		return Status;
	}
	if (!Document.FindMember(Document.GetRoot(), Keys::Objects))
	{
		return Document.MakeError(Document.GetRoot().At,
			R"(there is no "objects" member. A file looks like {"objects": {"Name": {"$class": "Class"}}})");
	}
	return TryEachMember(Document, Document.GetRoot(), "an object",
		[&](FStringView Name, FValue Value)
		{
			if (Name == Keys::Objects)
			{
				return AddObjects(Document, Value, INDEX_NONE);
			}
			if (Name == Keys::CustomVersions)
			{
				return ReadCustomVersions(Document, Value);
			}
			if (Name == Keys::Root)
			{
				Root = Value;
			}
			else if (Name != Keys::Version && Name != Keys::Schema)
			{
				UnknownMembers.Add(Value);
			}
			return FStatus::Ok();
		});
}

FStatus FFileContents::ReadCustomVersions(const FDocument& Document, FValue List)
{
	constexpr int32 MaxVersions = 4096;
	CustomVersionsPlace = List;
	return TryEachMember(Document, List, "{\"GUID\": version}",
		[&](FStringView Name, FValue Value)
		{
			FGuid Key;
			const TOptional<int32> Version = ReadVersion(Document, Value);
			if (!FGuid::Parse(Name, Key) || !Version)
			{
				return Document.MakeError(Value.At, "expected a GUID and its version");
			}
			if (CustomVersions.GetAllVersions().Num() == MaxVersions)
			{
				return Document.MakeError(Value.At, FString::Printf("there are over %d custom versions", MaxVersions));
			}
			CustomVersions.SetVersion(Key, *Version, FName());
			return FStatus::Ok();
		});
}

FStatus FFileContents::AddObjects(const FDocument& Document, FValue List, int32 Parent)
{
	return TryEachMember(Document, List, R"(objects by name, as in {"Name": {"$class": "Class"}})",
		[&](FStringView Key, FValue Record)
		{
			if (Key.IsEmpty() || Key.Contains(".") || Key.Contains(":") || Key.StartsWith('/') || Key == "None")
			{
				return Document.MakeError(
					Record.At, "an object's key cannot be empty or None, hold '.' or ':', or start with '/'");
			}
			return AddObject(Document, Key, Record, Parent);
		});
}

static FStringView* FindTextOf(FObjectRow& Row, FStringView Key)
{
	return Key == Keys::Class ? &Row.Class
		: Key == Keys::Name   ? &Row.Name
		: Key == Keys::Outer  ? &Row.Outer
		: Key == Keys::Flags  ? &Row.Flags
							  : nullptr;
}

FStatus FFileContents::AddObject(const FDocument& Document, FStringView Key, FValue Record, int32 Parent)
{
	const FStringView Name = Key.StartsWith(LabelPrefix) ? FStringView() : Key;
	const int32 Index = Rows.Add({.Record = Record, .Key = Key, .Name = Name, .Parent = Parent});
	return TryEachMember(Document, Record, R"(an object, as in {"$class": "Class"})",
		[&](FStringView Member, FValue Value)
		{
			if (!Member.StartsWith('$'))
			{
				return FStatus::Ok();
			}
			if (FStringView* Text = FindTextOf(Rows[Index], Member))
			{
				*Text = Document.GetText(Value);
				return Value.IsText() ? FStatus::Ok() : Document.MakeError(Value.At, "expected a string");
			}
			Rows[Index].bHasData |= Member == Keys::Data;
			return Member == Keys::Inners ? AddObjects(Document, Value, Index) : FStatus::Ok();
		});
}

bool IsObjectKey(FStringView Name)
{
	FObjectRow Row;
	return FindTextOf(Row, Name) || Name == Keys::Inners || Name == Keys::Data || Name == Keys::References
		|| Name == Keys::Schema;
}
}
