#include "Values/ValueReader.h"

#include "Document/FileContents.h"
#include "Serialization/MemoryReader.h"
#include "Values/PropertyHook.h"

namespace ZConstruct::Detail::Saving
{
/** What a Serialize function is given. */
class FValueReader::FDataArchive final : public FMemoryReaderView
{
public:
	FDataArchive(FValueReader& InReader, TConstArrayView<uint8> Data, TConstArrayView<FValue> InList)
		: FMemoryReaderView(Data)
		, Reader(InReader)
		, List(InList)
	{
		WrapArchive(Reader.Archive);
	}

	void Serialize(void* Data, int64 Length) override
	{
		if (TotalSize() == 0 && Length > 0)
		{
			// A file that was typed, or saved before the function stored anything, must still load.
			FMemory::Memzero(Data, Length);
			bReadAbsentData = true;
			return;
		}
		FMemoryReaderView::Serialize(Data, Length);
	}

	using FArchive::operator<<;
	FArchive& operator<<(UObject*& Value) override
	{
		const FValue Text = ReadReference();
		Value = Text ? Reader.Resolve(Text, false) : nullptr;
		return *this;
	}
	FArchive& operator<<(FWeakObjectPtr& Value) override
	{
		UObject* Object = nullptr;
		*this << Object;
		Value = Object;
		return *this;
	}
	FArchive& operator<<(FSoftObjectPath& Value) override
	{
		const FValue Text = ReadReference();
		Value = Text ? Reader.ResolveSoftly(Text, false).Get(FSoftObjectPath()) : FSoftObjectPath();
		return *this;
	}
	FArchive& operator<<(FSoftObjectPtr& Value) override
	{
		FSoftObjectPath Path;
		*this << Path;
		Value = MoveTemp(Path);
		return *this;
	}
	FString GetArchiveName() const override { return "Serialize"; }

	bool bReadAbsentData = false;

private:
	FValue ReadReference()
	{
		int32 Number = 0;
		*this << Number;
		if (Number < 0 || Number > List.Num() || (Number > 0 && !List[Number - 1].IsText()))
		{
			SetError("a reference is not in \"$refs\"");
			return {};
		}
		return Number == 0 ? FValue() : List[Number - 1];
	}

	FValueReader& Reader;
	TConstArrayView<FValue> List;
};

void FValueReader::Report(ELoadIssue Kind, FValue Place, FStringView Message)
{
	Issues.Add(Kind, PlaceOf(Place), Message);
}

void FValueReader::Fail(FValue Place, FStringView Cause)
{
	if (Status)
	{
		Status = Document.MakeError(PlaceOf(Place), Cause);
	}
}

bool FValueReader::FailForMemory(FValue Place)
{
	Context.MemoryLeft = -1;
	Fail(Place, "loading this would take more memory than FLoadOptions::MaxMemory allows");
	return false;
}

/** Gives an empty array its first buffer in one step, where the usual way takes several calls. */
struct FFirstBuffer : FScriptArray
{
	FORCEINLINE static void* GiveTo(FScriptArray& Array, int32 Count, int32 ElementSize)
	{
		FFirstBuffer New;
		New.Data = FMemory::Malloc(static_cast<SIZE_T>(Count) * ElementSize);
		New.ArrayNum = New.ArrayMax = Count;
		(Array.*&FFirstBuffer::TakeBuffer)(New);
		return Array.GetData();
	}
};

FORCEINLINE static const uint8* ReadStringInto(FString& Dest, const uint8* At)
{
	const auto Length = static_cast<int32>(ReadShortVarint(At));
	if (LIKELY(Length > 0 && Dest.GetCharArray().Max() == 0))
	{
		auto* const Chars = static_cast<TCHAR*>(FFirstBuffer::GiveTo(Dest.GetCharArray(), Length + 1, 1));
		Chars[Length] = '\0';
		std::memcpy(Chars, At, Length);
	}
	else
	{
		Dest = FStringView(reinterpret_cast<const TCHAR*>(At), Length);
	}
	return At + Length;
}

FORCEINLINE const uint8* FValueReader::ReadExactValue(
	EValueOp Op, const FValuePlan& Plan, void* Dest, const uint8* Start)
{
	const uint8* At = Start;
	switch (Op)
	{
	case EValueOp::Bool: Plan.As<FBoolProperty>()->SetPropertyValue(Dest, *At != 0); return At + 1;
	case EValueOp::Int32:
		if (const uint64 Stored = ReadVarint(At); LIKELY(Stored <= UINT32_MAX))
		{
			StoreBytes(Dest, static_cast<int32>(FromZigZag(Stored)));
			return At;
		}
		break;
	case EValueOp::Int64: StoreBytes(Dest, FromZigZag(ReadVarint(At))); return At;
	case EValueOp::Byte: StoreBytes(Dest, *At); return At + 1;
	case EValueOp::Float: std::memcpy(Dest, At, sizeof(float)); return At + sizeof(float);
	case EValueOp::Double: std::memcpy(Dest, At, sizeof(double)); return At + sizeof(double);
	case EValueOp::String: return ReadStringInto(ValueAs<FString>(Dest), At);
	default: break;
	}
	return ReadOtherValue(Plan, Dest, MakeValue(Plan.Wire, Start));
}

FORCEINLINE const uint8* FValueReader::ReadValue(const FValuePlan& Plan, void* Dest, FValue Value)
{
	return LIKELY(Value.Type == Plan.Wire) ? ReadExactValue(Plan.Op, Plan, Dest, Value.At)
										   : ReadOtherValue(Plan, Dest, Value);
}

const uint8* FValueReader::TryReadInt32Array(FScriptArray& Dest, FValue Array)
{
	const uint8* At = Array.At + 1;
	const auto Count = static_cast<int32>(ReadShortVarint(At));
	if (Count == 0 || !Charge(Count * static_cast<int64>(sizeof(int32)), Array))
	{
		return nullptr;
	}
	auto* const Elements = static_cast<int32*>(FFirstBuffer::GiveTo(Dest, Count, sizeof(int32)));
	uint64 AllBits = 0;
	for (int32 Index = 0; Index < Count; ++Index)
	{
		const uint64 Stored = ReadVarint(At);
		AllBits |= Stored;
		Elements[Index] = static_cast<int32>(FromZigZag(Stored));
	}
	if (UNLIKELY(AllBits > UINT32_MAX))
	{
		Dest.Empty(0, ElementLayoutOf<int32>);
		return nullptr;
	}
	return At;
}

const uint8* FValueReader::ReadOtherValue(const FValuePlan& Plan, void* Dest, FValue Value)
{
	switch (Plan.Op)
	{
	case EValueOp::Struct: return ReadStruct(Plan, Dest, Value);
	case EValueOp::Array:
	{
		const bool bIsPlain = Plan.Inner->Op == EValueOp::Int32 && !Plan.As<FArrayProperty>()->IsStandardContainer()
			&& ValueAs<FScriptArray>(Dest).Max() == 0 && Value.IsArray()
			&& static_cast<EWireType>(*Value.At) == EWireType::Int;
		const uint8* const End = bIsPlain ? TryReadInt32Array(ValueAs<FScriptArray>(Dest), Value) : nullptr;
		return End ? End : ReadArray(Plan, Dest, Value);
	}
	case EValueOp::Set:
	case EValueOp::Map: return ReadKeyed(Plan, Dest, Value);
	case EValueOp::Optional: return ReadOptional(Plan, Dest, Value);
	default: ReadScalar(Plan, Dest, Value); return Document.Skip(Value);
	}
}

bool FValueReader::TryRead(const FValuePlan& Plan, void* Dest, FValue Value)
{
	LastRejected = nullptr;
	ReadValue(Plan, Dest, Value);
	return LastRejected != Value.At;
}

const uint8* FValueReader::ReadElements(const FValuePlan& Plan, void* First, FValue Array, int32& OutNumRejected)
{
	return Document.ForEachElement(Array,
		[&](int32 Index, FValue Element)
		{
			const uint8* End =
				ReadValue(Plan, static_cast<uint8*>(First) + static_cast<SIZE_T>(Index) * Plan.Size, Element);
			OutNumRejected += LastRejected == Element.At;
			return End;
		});
}

const uint8* FValueReader::ReadMembers(const FStructPlan& Plan, void* Dest, FValue Record)
{
	if (UNLIKELY(LatestBindings.IsEmpty()))
	{
		LatestBindings.SetNum(Document.NumFields());
	}
	const FLatestBinding* const Latest = LatestBindings.GetData();
	const uint8* At = Record.At;
	for (uint64 Number = ReadShortVarint(At); Number != 0; Number = ReadShortVarint(At))
	{
		const FLatestBinding& Binding = Latest[Number];
		At = LIKELY(Binding.Plan == &Plan)
			? ReadExactValue(Binding.Op, *Binding.Value, static_cast<uint8*>(Dest) + Binding.Offset, At)
			: ReadMember(Plan, Dest, Document.GetField(Number), At);
	}
	return At;
}

/** A matrix may also be given as its 16 numbers, in a member named M. */
const uint8* FValueReader::ReadMatrixNumbers(const FStructPlan& Plan, void* Dest, FValue Numbers)
{
	return Document.ForEachElement(Numbers,
		[&](int32 Index, FValue Number)
		{
			const FValuePlan& Real = Plan.Members[0].Value.Struct->Members[0].Value;
			ReadScalar(Real, static_cast<uint8*>(Dest) + Index * Real.Property->GetSize(), Number);
			return Document.Skip(Number);
		});
}

const uint8* FValueReader::ReadMember(
	const FStructPlan& Plan, void* Dest, const FDocument::FField& Field, const uint8* At)
{
	if (const FValue Numbers = MakeValue(Field.Type, At); Field.Name == "M" && Numbers.IsArray()
		&& Numbers.GetCount() == 16 && (Plan.Type == StaticStruct<FMatrix>() || Plan.Type == StaticStruct<FMatrix44f>())
		&& !Plan.Members.IsEmpty())
	{
		return ReadMatrixNumbers(Plan, Dest, Numbers);
	}
	const TPair<const FStructPlan*, uint32> Key(&Plan, Field.Number);
	const FBinding* Binding = Bindings.Find(Key);
	if (!Binding)
	{
		Binding = &Bindings.Add(Key, Bind(Plan, Field.Name));
	}
	const FValue Value = MakeValue(Field.Type, At);
	const FMemberPlan* const Member = Binding->Member;
	if (!Binding->Issue.IsEmpty())
	{
		Report(Member ? ELoadIssue::Redirected : ELoadIssue::Dropped, Value, Binding->Issue);
	}
	else if (Member && Member->ArrayDim == 1 && Member->Value.Wire == Field.Type)
	{
		LatestBindings[Field.Number] = {&Plan, &Member->Value, Member->Offset, Member->Value.Op};
	}
	if (!Member)
	{
		return Document.Skip(Value);
	}
	void* const MemberDest = static_cast<uint8*>(Dest) + Member->Offset;
	return Member->ArrayDim == 1 ? ReadValue(Member->Value, MemberDest, Value)
								 : ReadFixedArray(Member->Value, MemberDest, Member->ArrayDim, Value);
}

FValueReader::FBinding FValueReader::Bind(const FStructPlan& Plan, FStringView Name)
{
	const bool bIsData = Name == Keys::Data || Name == Keys::References;
	if (Plan.Ops ? bIsData && Plan.bHasSerializer : IsObjectKey(Name))
	{
		return {};
	}

	const FProperty* Property = Plan.Type->FindPropertyByName(FName(Name, FNAME_Find));
	FString Issue;
	if (!Property)
	{
		const FString NewName = Context.Redirects.FindMember(ECoreRedirectFlags::Type_Property, Plan.Type, Name);
		Property = Plan.Type->FindPropertyByName(FName(NewName, FNAME_Find));
		Issue = Quote(Name) + " is now " + Quote(NewName);
	}
	const FMemberPlan* Member =
		Plan.Members.FindByPredicate([&](const FMemberPlan& Other) { return Other.Value.Property == Property; });
	if (!Member)
	{
		TArray<FString> Names;
		for (const FMemberPlan& Other : Plan.Members)
		{
			Names.Add(Other.Value.Property->GetName());
		}
		Names.Append(Plan.Ops ? TArray<FString>() : TArray<FString>{FString(Keys::Class), FString(Keys::Inners)});
		return {nullptr, Plan.Type->GetName() + " has no property " + Quote(Name) + Suggest(Name, Names)};
	}
	if (Property->HasAnyPropertyFlags(CPF_Transient | CPF_SkipSerialization))
	{
		return {nullptr, Plan.Type->GetName() + "." + Property->GetName() + " is transient, so it is never loaded"};
	}
	return Member->bLoaded ? FBinding{Member, Issue} : FBinding();
}

const uint8* FValueReader::ReadStruct(const FValuePlan& Plan, void* Dest, FValue Value)
{
	const FStructPlan& Struct = *Plan.Struct;
	const uint8* End = nullptr;
	if (LIKELY(Value.IsRecord() && !Struct.bHasSerializer)
		|| (Value.IsRecord() && !Struct.bIsBox && !Document.FindMember(Value, Keys::Data)))
	{
		End = ReadMembers(Struct, Dest, Value);
	}
	else if (Value.IsRecord())
	{
		Struct.bIsBox ? ReadBox(Dest, Value) : ReadWithSerializer(Dest, Value, true, Struct);
	}
	else if (!ReadScalar(Plan, Dest, Value))
	{
		return Document.Skip(Value);
	}
	if (UNLIKELY(Struct.Ops->PostSerialize))
	{
		Struct.Ops->PostSerialize(Archive, Dest);
	}
	return LIKELY(End) ? End : Document.Skip(Value);
}

/** The bytes of a value that is either bytes or their hexadecimal text. */
static bool GetBytes(const FDocument& Document, FValue Value, TArray<uint8>& Storage, TConstArrayView<uint8>& OutBytes)
{
	if (Value.Type != EWireType::Bytes && !Value.IsText())
	{
		return false;
	}
	FStringView Text;
	Document.ReadText(Value, Text);
	if (Value.Type == EWireType::Bytes)
	{
		OutBytes = {reinterpret_cast<const uint8*>(Text.GetData()), Text.Len()};
		return true;
	}
	Storage.SetNumUninitialized(Text.Len() / 2);
	OutBytes = Storage;
	return Text.Len() % 2 == 0
		&& std::string_view(Text).find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos
		&& HexToBytes(Text, Storage.GetData()) == Storage.Num();
}

void FValueReader::ReadWithSerializer(void* Dest, FValue Record, bool bHasData, const FStructPlan& Plan)
{
	const FValue Data = bHasData ? Document.FindMember(Record, Keys::Data) : FValue();
	TArray<uint8> Storage;
	TConstArrayView<uint8> Bytes;
	if (Data && !GetBytes(Document, Data, Storage, Bytes))
	{
		return Fail(Data, "expected pairs of hexadecimal digits");
	}
	TArray<FValue> List;
	if (const FValue Stored = bHasData ? Document.FindMember(Record, Keys::References) : FValue(); Stored.IsArray())
	{
		Document.ForEachElement(Stored, [&](int32, FValue Element) { return Document.Skip(List.Add_GetRef(Element)); });
	}

	const auto ReadOwnMembers = [&] { ReadMembers(Plan, Dest, Record); };
	FDataArchive Own(*this, Bytes, List);
	const FPropertyHook Hook(Own, Dest, ReadOwnMembers);
	if (!Plan.Ops)
	{
		static_cast<UObject*>(Dest)->Serialize(Own);
	}
	else
	{
		// Members that are there are loaded, even if the struct has since taken over storing them.
		Plan.Ops->Serialize(Own, Dest);
		FPropertyHook::TryRun(Own, Dest);
	}

	const FString Function = Own.bReadAbsentData || !Own.AtEnd() ? Plan.Type->GetName() + "::Serialize" : FString();
	if (Own.IsError())
	{
		Fail(Data ? Data : Record, Own.GetErrorMessage());
	}
	else if (Own.bReadAbsentData)
	{
		Report(
			ELoadIssue::Converted, Record, Function + " reads data that the file does not have, and was given zeros");
	}
	else if (!Own.AtEnd())
	{
		Report(ELoadIssue::Dropped, Data, Function + " did not read all of its data");
	}
}

void FValueReader::ReadProperties(const UStruct* Type, void* Dest, FValue Record)
{
	ReadMembers(Plans.GetPlan(Type), Dest, Record);
}

void FValueReader::ReadObject(UObject* Object, FValue Record, bool bHasData)
{
	ReadWithSerializer(Object, Record, bHasData, Plans.GetPlan(Object->GetClass()));
}

void FValueReader::ReadItem(const FProperty* Property, void* Dest, FValue Value)
{
	ReadValue(Plans.MakeValuePlan(Property), Dest, Value);
}
}
