// The values that are saved as text or as a name.

#include "Document/Json.h"
#include "Values/ValueWriter.h"

namespace ZConstruct::Detail::Saving
{
void FValueWriter::WriteText(const FText& Text)
{
	const auto WriteMember = [this](FStringView Name, FStringView Value)
	{
		Tables.PutKey(Out, Name, EWireType::String);
		Out.PutString(Value);
	};
	const TOptional<FString> Key = FTextInspector::GetKey(Text);
	if (!Key.IsSet() && !Text.IsCultureInvariant() && !Text.IsTransient())
	{
		Out.Put(EWireType::String);
		Out.PutString(Text.ToString());
		return;
	}
	Out.Put(EWireType::Record);
	FName TableId;
	if (FString Entry; FTextInspector::GetTableIdAndKey(Text, TableId, Entry))
	{
		WriteMember(Keys::Table, TableId.ToString());
		WriteMember(Keys::Key, Entry);
	}
	else if (Text.IsTransient())
	{
		WriteMember(Keys::Generated, FFormatArgumentValue(Text).ToExportedString());
	}
	else if (Key.IsSet())
	{
		WriteMember(Keys::Source, *FTextInspector::GetSourceString(Text));
		WriteMember(Keys::Namespace, FTextInspector::GetNamespace(Text).GetValue());
		WriteMember(Keys::Key, Key.GetValue());
	}
	else
	{
		WriteMember(Keys::Source, Text.ToString());
		Tables.PutKey(Out, Keys::Invariant, EWireType::Bool);
		Out.Put<uint8>(true);
	}
	EndRecord(Out);
}

void FValueWriter::WriteInlineJson(const FValuePlan& Plan, const FString& Json)
{
	if (Json.IsEmpty())
	{
		Out.Put(EWireType::Null);
	}
	else if (const FStatus Status = AppendJsonValue(Json, Depth + MaxDepth - MaxValueDepth, Tables, Out); !Status)
	{
		Archive.SetError(Plan.Property->GetName() + " does not hold JSON: " + Status.GetError());
	}
}

int32 FValueWriter::NameOf(FName Name)
{
	// By all its bits, which include the spelling.
	const auto Bits = __builtin_bit_cast(uint64, Name);
	const int32* Known = WrittenNames.Find(Bits);
	return Known ? *Known : WrittenNames.Add(Bits, Tables.AddName(Name.ToString()));
}

static FString IntegerToString(const FNumericProperty* Property, int64 Number)
{
	return Property->IsUnsigned() ? FString::Printf("%llu", static_cast<uint64>(Number)) : FString::FromInt(Number);
}

int32 FValueWriter::NameOfKey(const FValuePlan& Plan, const void* Key)
{
	switch (Plan.Op)
	{
	case EValueOp::Enum: return NameOfEnumerator(Plan, Key);
	case EValueOp::Name:
		if (ValueAs<FName>(Key).GetPlainNameView().Len() >= MaxNameLength)
		{
			Archive.SetError(Plan.Property->GetName() + " holds a name that is too long to load again");
		}
		return NameOf(ValueAs<FName>(Key));
	case EValueOp::String: return Tables.AddName(ValueAs<FString>(Key));
	case EValueOp::StdString: return Tables.AddName(ValueAs<std::string>(Key));
	case EValueOp::SoftPath:
	case EValueOp::SoftObject:
	{
		const int32 Name = References.ReferSoftly(Plan.GetSoftPath(Key));
		return Name == INDEX_NONE ? NameOf(FName()) : Name;
	}
	default:
		return Tables.AddName(Plan.IsInteger()
				? IntegerToString(Plan.GetNumeric(), Plan.GetNumeric()->GetSignedIntPropertyValue(Key))
				: GetStructText(Plan, Key));
	}
}

int32 FValueWriter::NameOfEnumerator(const FValuePlan& Plan, const void* Value)
{
	FEnumPlan& Enum = *Plan.Enum;
	const int64 Number = Plan.GetNumeric()->GetSignedIntPropertyValue(Value);
	if (const int32* Known = Enum.WrittenNames.Find(Number))
	{
		return *Known;
	}

	// The added _MAX entry moves when the enum grows, so its name must not stand for a value.
	const int32 Exact = Enum.Enum->GetIndexByValue(Number);
	const bool bIsMax = Exact == Enum.Names.Num() - 1 && Enum.Names.Last().EndsWith("_MAX");
	TArray<FString> Parts;
	int64 Rest = Number;
	if (Exact != INDEX_NONE && !bIsMax)
	{
		Parts.Add(Enum.Names[Exact]);
		Rest = 0;
	}
	for (int32 Index = 0; Index + 1 < Enum.Names.Num() && Enum.Enum->HasAnyEnumFlags(EEnumFlags::Flags); ++Index)
	{
		if (const int64 Bits = Enum.Enum->GetValueByIndex(Index); Bits != 0 && (Rest & Bits) == Bits)
		{
			Parts.Add(Enum.Names[Index]);
			Rest &= ~Bits;
		}
	}
	if (Rest != 0 || Parts.IsEmpty())
	{
		Parts.Add(IntegerToString(Plan.GetNumeric(), Rest));
	}
	return Enum.WrittenNames.Add(Number, Tables.AddName(FString::Join(Parts, "|")));
}
}
