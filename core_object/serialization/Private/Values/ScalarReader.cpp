#include "ConfigHooks.h"
#include "Document/Json.h"
#include "Values/ValueReader.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace ZConstruct::Detail::Saving
{
static const TCHAR* DescribeType(FValue Value)
{
	switch (Value.Type)
	{
	case EWireType::Null: return "null";
	case EWireType::Bool: return "a bool";
	case EWireType::Float: return "a float";
	case EWireType::Double: return "a double";
	case EWireType::String:
	case EWireType::Name:
	case EWireType::Bytes: return "a string";
	case EWireType::Array: return "an array";
	case EWireType::Record: return "a struct";
	default: return "an integer";
	}
}

bool FValueReader::Reject(FValue Value, FStringView Message)
{
	Report(ELoadIssue::Dropped, Value, Message);
	LastRejected = Value.At;
	return false;
}

bool FValueReader::RejectType(const FValuePlan& Plan, FValue Value)
{
	const FString What = Value.IsText() ? Quote(Document.GetText(Value))
		: Value.IsNumber()              ? ValueToJson(Document, Value)
										: FString(DescribeType(Value));
	return Reject(Value, What + " does not fit the type " + Plan.Property->GetCPPType());
}

void FValueReader::ReportConversion(const FValuePlan& Plan, FValue Value)
{
	// The key of a record is always text.
	if (Document.IsInBody(Value.At))
	{
		Report(ELoadIssue::Converted, Value, FString(DescribeType(Value)) + " became " + Plan.Property->GetCPPType());
	}
}

bool FValueReader::ReadScalar(const FValuePlan& Plan, void* Dest, FValue Value)
{
	if (Plan.Op == EValueOp::InlineJson)
	{
		ValueAs<FString>(Dest) = Value.IsNull() ? FString() : ValueToJson(Document, Value);
		return true;
	}
	if (Plan.Op == EValueOp::MulticastDelegate)
	{
		return ReadMulticastDelegate(Plan, Dest, Value);
	}
	if (Value.IsArray())
	{
		if (Plan.Struct && ReadMathArray(*Plan.Struct, Dest, Value))
		{
			return true;
		}
		if (Value.GetCount() != 1)
		{
			return RejectType(Plan, Value);
		}
		bool bRead = false;
		Document.ForEachElement(Value,
			[&](int32, FValue Element)
			{
				bRead = TryRead(Plan, Dest, Element);
				return Document.Skip(Element);
			});
		bRead ? Report(ELoadIssue::Converted, Value, "an array of one element became a single value")
			  : static_cast<void>(LastRejected = Value.At);
		return bRead;
	}

	switch (Plan.Op)
	{
	case EValueOp::Bool: return ReadBool(Plan, Dest, Value);
	case EValueOp::Enum: return ReadEnum(Plan, Dest, Value);
	case EValueOp::String:
	case EValueOp::StdString:
	case EValueOp::Name:
	case EValueOp::Text: return ReadString(Plan, Dest, Value);
	case EValueOp::SoftPath:
	case EValueOp::SoftObject: return ReadSoftReference(Plan, Dest, Value);
	case EValueOp::Object:
	case EValueOp::WeakObject: return ReadReference(Plan, Dest, Value);
	case EValueOp::Delegate:
		return ReadDelegate(Plan.As<FDelegateProperty>()->SignatureFunction, ValueAs<FScriptDelegate>(Dest), Value);
	default: return Plan.IsNumber() ? ReadNumber(Plan, Dest, Value) : ReadStructText(Plan, Dest, Value);
	}
}

bool FValueReader::ReadBool(const FValuePlan& Plan, void* Dest, FValue Value)
{
	const FStringView Text = Document.GetText(Value);
	const long double Number = Value.IsNumber() ? Value.GetNumber() : Text == "true" ? 1 : Text == "false" ? 0 : -1;
	if (Number != 0 && Number != 1)
	{
		return RejectType(Plan, Value);
	}
	Plan.As<FBoolProperty>()->SetPropertyValue(Dest, Number == 1);
	ReportConversion(Plan, Value);
	return true;
}

template <class T>
static bool ParseWhole(FStringView Text, long double& OutNumber)
{
	T Number{};
	const std::from_chars_result Parsed = std::from_chars(Text.begin(), Text.end(), Number);
	OutNumber = Number;
	return Parsed.ec == std::errc() && Parsed.ptr == Text.end();
}

static bool ParseNumberText(FStringView Text, long double& OutNumber)
{
	return ParseWhole<int64>(Text, OutNumber) || ParseWhole<uint64>(Text, OutNumber)
		|| ParseWhole<double>(Text, OutNumber);
}

/** The bits of Number, if the integer property can hold it exactly. */
static TOptional<int64> ToInteger(const FNumericProperty* Property, long double Number)
{
	const long double Range = std::ldexp(1.0L, Property->ElementSize * 8 - !Property->IsUnsigned());
	if (!(Number >= (Property->IsUnsigned() ? 0 : -Range) && Number < Range))
	{
		return {};
	}
	const int64 Bits = Number < 0 ? static_cast<int64>(Number) : static_cast<int64>(static_cast<uint64>(Number));
	const long double Back = Number < 0 ? static_cast<long double>(Bits) : static_cast<uint64>(Bits);
	return Back == Number ? TOptional<int64>(Bits) : TOptional<int64>();
}

bool FValueReader::ReadNumber(const FValuePlan& Plan, void* Dest, FValue Value)
{
	long double Number = Value.IsNumber() ? Value.GetNumber() : Value.Type == EWireType::Bool && *Value.At != 0;
	if (!Value.IsNumber() && Value.Type != EWireType::Bool && !ParseNumberText(Document.GetText(Value), Number))
	{
		return RejectType(Plan, Value);
	}

	const bool bWasInteger = Value.IsNumber() && Value.Type < EWireType::Float;
	bool bIsRounded = false;
	if (Plan.IsInteger())
	{
		const TOptional<int64> Integer = ToInteger(Plan.GetNumeric(), Number);
		if (!Integer)
		{
			return RejectType(Plan, Value);
		}
		Plan.GetNumeric()->SetIntPropertyValue(Dest, *Integer);
	}
	else
	{
		const double Real = Plan.Op == EValueOp::Float ? static_cast<float>(Number) : static_cast<double>(Number);
		if (std::isinf(Real) && !std::isinf(Number))
		{
			return RejectType(Plan, Value);
		}
		Plan.GetNumeric()->SetFloatingPointPropertyValue(Dest, Real);
		bIsRounded = bWasInteger && Real != Number;
	}

	// JSON has one type of number, and strings for what that cannot hold.
	const bool bIsNatural = Document.HasExactTypes()
		? bWasInteger && Plan.IsInteger()
		: Value.IsNumber() || (Value.IsText() && !(std::fabs(Number) <= MaxJsonInteger));
	if (!bIsNatural || bIsRounded)
	{
		ReportConversion(Plan, Value);
	}
	return true;
}

TOptional<int64> FValueReader::FindEnumerator(const FValuePlan& Plan, FStringView Name, FValue Place)
{
	const FEnumPlan& Enum = *Plan.Enum;
	if (const int64* Exact = Enum.ValuesByName.Find({Name}))
	{
		return *Exact;
	}
	if (long double Number = 0; !Name.IsEmpty() && !FChar::IsAlpha(Name[0]) && ParseNumberText(Name, Number))
	{
		return ToInteger(Plan.GetNumeric(), Number);
	}
	int32 Index = Enum.Enum->GetIndexByNameString(FString(Name));
	if (Index == INDEX_NONE)
	{
		const FString NewName = Context.Redirects.FindEnumerator(Enum.Enum, Name);
		Index = NewName.IsEmpty() ? INDEX_NONE : Enum.Enum->GetIndexByNameString(NewName);
		if (Index == INDEX_NONE)
		{
			return {};
		}
		Report(ELoadIssue::Redirected, Place, Quote(Name) + " is now " + Quote(NewName));
	}
	return Enum.Enum->GetValueByIndex(Index);
}

bool FValueReader::ReadEnum(const FValuePlan& Plan, void* Dest, FValue Value)
{
	const UEnum* Enum = Plan.Enum->Enum;
	if (!Value.IsText())
	{
		const TOptional<int64> Number =
			Value.IsNumber() ? ToInteger(Plan.GetNumeric(), Value.GetNumber()) : TOptional<int64>();
		if (!Number || !Enum->IsValidEnumValueOrBitfield(*Number))
		{
			return RejectType(Plan, Value);
		}
		Plan.GetNumeric()->SetIntPropertyValue(Dest, *Number);
		if (Document.HasExactTypes())
		{
			ReportConversion(Plan, Value);
		}
		return true;
	}

	int64 Bits = 0;
	FStringView Rest = Document.GetText(Value);
	for (int32 Bar = 0; Bar != INDEX_NONE; Rest.RemovePrefix(Bar + 1))
	{
		Bar = Enum->HasAnyEnumFlags(EEnumFlags::Flags) ? Rest.Find("|") : INDEX_NONE;
		const FStringView Name = (Bar == INDEX_NONE ? Rest : Rest.Left(Bar)).TrimStartAndEnd();
		const TOptional<int64> Part = FindEnumerator(Plan, Name, Value);
		if (!Part)
		{
			return Reject(Value, Enum->GetName() + " has no value " + Quote(Name) + Suggest(Name, Plan.Enum->Names));
		}
		Bits |= *Part;
	}
	Plan.GetNumeric()->SetIntPropertyValue(Dest, Bits);
	return true;
}

bool FValueReader::ReadTextRecord(FText& Dest, FValue Record)
{
	const FValue Key = Document.FindMember(Record, Keys::Key);
	if (const FValue Table = Document.FindMember(Record, Keys::Table); Table.IsText() && Key.IsText())
	{
		Dest = FText::FromStringTable(FName(Document.GetText(Table)), Document.GetText(Key));
		return true;
	}
	if (const FValue Generated = Document.FindMember(Record, Keys::Generated); Generated.IsText())
	{
		return FTextStringHelper::ReadFromBuffer(*FString(Document.GetText(Generated)), Dest, nullptr, nullptr, true)
			!= nullptr;
	}
	const FValue Source = Document.FindMember(Record, Keys::Source);
	if (!Source.IsText())
	{
		return false;
	}
	const FValue Invariant = Document.FindMember(Record, Keys::Invariant);
	const FStringView Namespace = Document.GetText(Document.FindMember(Record, Keys::Namespace));
	const FStringView Text = Document.GetText(Source);
	Dest = Key.IsText() ? FText::AsLocalizable_Advanced(Namespace, Document.GetText(Key), Text)
		: Invariant.Type == EWireType::Bool && *Invariant.At ? FText::AsCultureInvariant(Text)
															 : FText::FromStringView(Text);
	return true;
}

bool FValueReader::ReadString(const FValuePlan& Plan, void* Dest, FValue Value)
{
	FStringView Text = Document.GetText(Value);
	FString Converted;
	if (!Value.IsText())
	{
		FText Localized;
		if (Value.IsRecord() ? !ReadTextRecord(Localized, Value) : !Value.IsNumber() && Value.Type != EWireType::Bool)
		{
			return RejectType(Plan, Value);
		}
		if (Value.IsRecord() && Plan.Op == EValueOp::Text)
		{
			ValueAs<FText>(Dest) = Localized;
			return true;
		}
		Text = Converted = Value.IsRecord() ? Localized.ToString() : ValueToJson(Document, Value).TrimQuotes();
		ReportConversion(Plan, Value);
	}

	// A name in the table is stored once, however often it is used.
	if (Plan.Op != EValueOp::Name && Value.Type == EWireType::Name && !Charge(Text.Len(), Value))
	{
		return false;
	}
	switch (Plan.Op)
	{
	case EValueOp::String: ValueAs<FString>(Dest) = Text; return true;
	case EValueOp::StdString: ValueAs<std::string>(Dest) = std::string_view(Text); return true;
	case EValueOp::Text: ValueAs<FText>(Dest) = FText::FromStringView(Text); return true;
	default:
		if (Text.Len() >= MaxNameLength)
		{
			return Reject(Value, FString::Printf("a name must be shorter than %d bytes", MaxNameLength));
		}
		ValueAs<FName>(Dest) = FName(Text);
		return true;
	}
}

bool FValueReader::ReadStructText(const FValuePlan& Plan, void* Dest, FValue Value)
{
	if (!Value.IsText())
	{
		return RejectType(Plan, Value);
	}
	const FStringView Text = Document.GetText(Value);
	if (Plan.Op == EValueOp::Guid)
	{
		return FGuid::Parse(Text, ValueAs<FGuid>(Dest)) || RejectType(Plan, Value);
	}
	if (Plan.Op == EValueOp::AssetPath)
	{
		const TOptional<FSoftObjectPath> Path = ResolveSoftly(Value, false);
		if (Path)
		{
			ValueAs<FTopLevelAssetPath>(Dest) = Path->GetAssetPath();
		}
		return Path.IsSet();
	}
	if (Plan.Struct && Plan.Struct->Type == StaticStruct<FDateTime>()
		&& FDateTime::ParseIso8601(Text, ValueAs<FDateTime>(Dest)))
	{
		return true;
	}
	// Which packages are read is up to the load and its options, not to the text reader.
	const auto FindNothing = [](FStringView, bool) -> UObject* { return nullptr; };
	const FMissingObjectFinder Finder = FindNothing;
	const TGuardValue Guard(GFindMissingObject, &Finder);
	FStringOutputDevice Errors;
	return (Charge(Text.Len(), Value)
			   && Plan.Property->ImportText_Direct(*FString(Text), Dest, nullptr, PPF_None, &Errors))
		|| Reject(
			Value, Quote(Text) + " does not fit the type " + Plan.Property->GetCPPType() + ": " + Errors.Left(400));
}
}
