#include "Values/ValueWriter.h"

#include "Serialization/ArchiveUObject.h"
#include "Serialization/MemoryWriter.h"
#include "Values/PropertyHook.h"

namespace ZConstruct::Detail::Saving
{
/** What a Serialize function is given. Its references go in a list beside its bytes, where tools can see them. */
class FValueWriter::FDataArchive final : public FMemoryWriter
{
public:
	FDataArchive(FValueWriter& InWriter, TArray<uint8>& InBytes)
		: FMemoryWriter(InBytes)
		, Data(InBytes)
		, Writer(InWriter)
	{
		WrapArchive(Writer.Archive);
	}

	using FArchive::operator<<;
	FArchive& operator<<(UObject*& Value) override { return Add(Writer.References.Refer(Value, true)); }
	FArchive& operator<<(FWeakObjectPtr& Value) override { return Add(Writer.References.Refer(Value.Get(), false)); }
	FArchive& operator<<(FSoftObjectPtr& Value) override { return AddPath(Value.ToSoftObjectPath()); }
	FArchive& operator<<(FSoftObjectPath& Value) override { return AddPath(Value); }
	FString GetArchiveName() const override { return "Serialize"; }

	const TArray<uint8>& Data;
	TArray<int32> Names;

private:
	FArchive& AddPath(const FSoftObjectPath& Path) { return Add(Writer.References.ReferSoftly(Path)); }

	FArchive& Add(int32 Name)
	{
		int32 Number = Name == INDEX_NONE ? 0 : Names.Add(Name) + 1;
		return *this << Number;
	}

	FValueWriter& Writer;
};

FORCEINLINE void FValueWriter::WriteValue(const FValuePlan& Plan, const void* Value, const void* Default)
{
	switch (Plan.Op)
	{
	case EValueOp::Bool: return Out.Put<uint8>(Plan.As<FBoolProperty>()->GetPropertyValue(Value));
	case EValueOp::Int32: return Out.PutVarint(ToZigZag(ValueAs<int32>(Value)));
	case EValueOp::Int64: return Out.PutVarint(ToZigZag(LoadBytes<int64>(Value)));
	case EValueOp::Float: return Out.Put(LoadBytes<uint32>(Value));
	case EValueOp::Double: return Out.Put(LoadBytes<uint64>(Value));
	case EValueOp::String: return Out.PutString(ValueAs<FString>(Value));
	default: return Plan.Op >= EValueOp::Struct ? WriteNestedValue(Plan, Value, Default) : WriteOtherValue(Plan, Value);
	}
}

void FValueWriter::WriteOtherValue(const FValuePlan& Plan, const void* Value)
{
	switch (Plan.Op)
	{
	case EValueOp::Int8:
	case EValueOp::Int16: return Out.PutVarint(ToZigZag(Plan.GetNumeric()->GetSignedIntPropertyValue(Value)));
	case EValueOp::Byte: return Out.Put(ValueAs<uint8>(Value));
	case EValueOp::UInt16:
	case EValueOp::UInt32:
	case EValueOp::UInt64: return Out.PutVarint(Plan.GetNumeric()->GetUnsignedIntPropertyValue(Value));
	case EValueOp::Enum:
	case EValueOp::Name: return Out.PutShortVarint(NameOfKey(Plan, Value));
	case EValueOp::StdString: return Out.PutString(ValueAs<std::string>(Value));
	case EValueOp::Text: return WriteText(ValueAs<FText>(Value));
	case EValueOp::InlineJson: return WriteInlineJson(Plan, ValueAs<FString>(Value));
	case EValueOp::SoftPath:
	case EValueOp::SoftObject: return WriteReference(References.ReferSoftly(Plan.GetSoftPath(Value)));
	case EValueOp::Object:
	case EValueOp::WeakObject:
		return WriteReference(References.Refer(Plan.GetObject(Value), Plan.Op == EValueOp::Object));
	case EValueOp::Delegate: return WriteDelegate(ValueAs<FScriptDelegate>(Value));
	case EValueOp::MulticastDelegate: return WriteMulticastDelegate(ValueAs<FMulticastScriptDelegate>(Value));
	default: return Out.PutString(GetStructText(Plan, Value));
	}
}

void FValueWriter::WriteNestedValue(const FValuePlan& Plan, const void* Value, const void* Default)
{
	if (UNLIKELY(Depth >= MaxValueDepth))
	{
		Archive.SetError(FString::Printf("%s is nested more than %d deep. Use objects for a structure that deep",
			*Plan.Property->GetName(), MaxValueDepth));
		return;
	}
	const int32 Levels = Plan.Op == EValueOp::Map ? 2 : 1;
	Depth += Levels;
	if (Plan.Op == EValueOp::Struct)
	{
		WriteStruct(*Plan.Struct, Value, Default);
	}
	else if (Plan.Op == EValueOp::Array)
	{
		const FScriptArrayHelper Array(Plan.As<FArrayProperty>(), Value);
		WriteElements(*Plan.Inner, Array.GetRawPtr(), Array.Num(), GetInitialValue(*Plan.Inner), 0);
	}
	else
	{
		Plan.Op == EValueOp::Optional ? WriteOptional(Plan, Value) : WriteKeyed(Plan, Value);
	}
	Depth -= Levels;
}

const void* FValueWriter::GetInitialValue(const FValuePlan& Plan) const
{
	return Plan.Struct && Archive.DoDelta() ? Plan.Struct->GetInitialValue() : nullptr;
}

void FValueWriter::WriteAny(const FValuePlan& Plan, const void* Value)
{
	if (Plan.Wire != EWireType::Any)
	{
		Out.Put(Plan.Wire);
	}
	WriteValue(Plan, Value, GetInitialValue(Plan));
}

void FValueWriter::WriteElements(
	const FValuePlan& Plan, const void* First, int32 Count, const void* Defaults, int32 Stride)
{
	BeginArray(Out, Plan.Wire, Count);
	if (Plan.Op == EValueOp::Byte || Plan.Op == EValueOp::Float || Plan.Op == EValueOp::Double)
	{
		Out.Append(First, static_cast<int64>(Count) * Plan.Size);
		return;
	}
	if (Plan.Op == EValueOp::Int32)
	{
		Out.PutSignedVarints(static_cast<const int32*>(First), Count);
		return;
	}
	for (SIZE_T Index = 0; Index < static_cast<SIZE_T>(Count); ++Index)
	{
		WriteValue(Plan, static_cast<const uint8*>(First) + Index * Plan.Size, AddOffset(Defaults, Index * Stride));
	}
}

void FValueWriter::WriteMembers(FStructPlan& Plan, const void* Value, const void* Defaults, int32 NumWithDefaults)
{
	for (FMemberPlan& Member : Plan.Members)
	{
		const void* const Default = NumWithDefaults-- > 0 ? AddOffset(Defaults, Member.Offset) : nullptr;
		const void* const MemberValue = static_cast<const uint8*>(Value) + Member.Offset;
		const bool bIsSingle = LIKELY(Member.ArrayDim == 1);
		if (!Member.bSaved
			|| (Default
				&& (bIsSingle ? IsSame(Member.Value, MemberValue, Default)
							  : AreSame(Member.Value, MemberValue, Default, Member.ArrayDim))))
		{
			continue;
		}
		if (UNLIKELY(Member.Field == 0))
		{
			Member.Field = Tables.AddField(
				NameOf(Member.Value.Property->GetFName()), bIsSingle ? Member.Value.Wire : EWireType::Array);
		}
		Out.PutShortVarint(Member.Field);
		if (bIsSingle)
		{
			WriteValue(Member.Value, MemberValue, Default);
		}
		else
		{
			++Depth;
			WriteElements(Member.Value, MemberValue, Member.ArrayDim, Default, Member.Value.Size);
			--Depth;
		}
	}
}

void FValueWriter::WriteProperties(
	const UStruct* Type, const void* Value, const UStruct* DefaultsType, const void* Defaults)
{
	const bool bHasDefaults = Defaults && Archive.DoDelta() && Type->IsChildOf(DefaultsType);
	const int32 NumWithDefaults = bHasDefaults ? Plans.GetPlan(DefaultsType).Members.Num() : 0;
	WriteMembers(Plans.GetPlan(Type), Value, Defaults, NumWithDefaults);
}

void FValueWriter::WriteItem(FStringView Key, const FProperty* Property, const void* Value, const void* Default)
{
	const FValuePlan Plan = Plans.MakeValuePlan(Property);
	Tables.PutKey(Out, Key, Plan.Wire);
	WriteValue(Plan, Value, Archive.DoDelta() ? Default : nullptr);
}

void FValueWriter::WriteObject(UObject* Object, const UObject* Archetype)
{
	const auto WriteOwnProperties = [&]
	{ WriteProperties(Object->GetClass(), Object, Archetype ? Archetype->GetClass() : nullptr, Archetype); };
	TArray<uint8> Bytes;
	FDataArchive Data(*this, Bytes);
	const FPropertyHook Hook(Data, Object, WriteOwnProperties);
	Object->Serialize(Data);
	if (!Bytes.IsEmpty())
	{
		WriteData(Data);
	}
}

void FValueWriter::WriteStruct(FStructPlan& Plan, const void* Value, const void* Default)
{
	const auto WriteOwnMembers = [&] { WriteMembers(Plan, Value, Default, Plan.bIsAtomic ? 0 : Plan.Members.Num()); };
	if (UNLIKELY(Plan.bIsBox))
	{
		WriteBox(Value);
	}
	else if (UNLIKELY(Plan.bHasSerializer))
	{
		TArray<uint8> Bytes;
		FDataArchive Data(*this, Bytes);
		const FPropertyHook Hook(Data, Value, WriteOwnMembers);
		if (!Plan.Ops->Serialize(Data, const_cast<void*>(Value)))
		{
			FPropertyHook::TryRun(Data, Value);
		}
		WriteData(Data);
	}
	else
	{
		WriteOwnMembers();
	}
	EndRecord(Out);
}

void FValueWriter::WriteData(const FDataArchive& Data)
{
	Tables.PutKey(Out, Keys::Data, EWireType::Bytes);
	Out.PutShortVarint(Data.Data.Num());
	Out.Append(Data.Data.GetData(), Data.Data.Num());
	if (!Data.Names.IsEmpty())
	{
		Tables.PutKey(Out, Keys::References, EWireType::Array);
		BeginArray(Out, EWireType::Name, Data.Names.Num());
		for (const int32 Name : Data.Names)
		{
			Out.PutShortVarint(Name);
		}
	}
}

/** Whether the order of its elements depends on addresses, or on its history in ways that loading cannot repeat. */
static bool HasUnstableOrder(const FValuePlan& Plan)
{
	const FContainerOps* Ops = Plan.As<FContainerProperty>()->GetContainerOps();
	return Ops
		&& (Ops->Form == EStdContainer::UnorderedSet || Ops->Form == EStdContainer::UnorderedMap
			|| Plan.Inner->Op == EValueOp::Object);
}

TArray<FKeyedEntry> FValueWriter::ListEntries(const FValuePlan& Plan, const void* Value)
{
	TArray<FKeyedEntry> Entries;
	FScriptKeyedHelper(Plan.As<FContainerProperty>(), Value)
		.ForEachEntry([&](FKeyedEntry Entry) { Entries.Add(Entry); });
	if (Entries.Num() < 2 || !HasUnstableOrder(Plan))
	{
		return Entries;
	}

	using FSortedEntry = TPair<FString, FKeyedEntry>;
	const FValuePlan& Key = *Plan.Inner;
	TArray<FSortedEntry> Sorted;
	for (const FKeyedEntry& Entry : Entries)
	{
		FString Text;
		if (Key.Op == EValueOp::Object || Key.Op == EValueOp::WeakObject)
		{
			Text = References.GetSortKey(Key.GetObject(Entry.Key));
		}
		else
		{
			Key.Property->ExportTextItem_Direct(Text, Entry.Key);
		}
		Sorted.Emplace(MoveTemp(Text), Entry);
	}
	Sorted.StableSort([](const FSortedEntry& A, const FSortedEntry& B) { return A.Key.Compare(B.Key) < 0; });
	for (int32 Index = 0; Index < Sorted.Num(); ++Index)
	{
		Entries[Index] = Sorted[Index].Value;
	}
	return Entries;
}

void FValueWriter::WriteKeyed(const FValuePlan& Plan, const void* Value)
{
	const TArray<FKeyedEntry> Entries = ListEntries(Plan, Value);
	if (Plan.Wire == EWireType::Record)
	{
		for (const FKeyedEntry& Entry : Entries)
		{
			Out.PutShortVarint(Tables.AddField(NameOfKey(*Plan.Inner, Entry.Key), Plan.MapValue->Wire));
			WriteValue(*Plan.MapValue, Entry.Value, GetInitialValue(*Plan.MapValue));
		}
		EndRecord(Out);
		return;
	}
	BeginArray(Out, Plan.MapValue ? EWireType::Array : Plan.Inner->Wire, Entries.Num());
	for (const FKeyedEntry& Entry : Entries)
	{
		if (Plan.MapValue)
		{
			BeginArray(Out, EWireType::Any, 2);
			WriteAny(*Plan.Inner, Entry.Key);
			WriteAny(*Plan.MapValue, Entry.Value);
		}
		else
		{
			WriteValue(*Plan.Inner, Entry.Key, GetInitialValue(*Plan.Inner));
		}
	}
}

void FValueWriter::WriteOptional(const FValuePlan& Plan, const void* Value)
{
	Value = Plan.As<FOptionalProperty>()->GetValuePointerForReadIfSet(Value);
	if (!Value)
	{
		Out.Put(EWireType::Null);
		return;
	}
	if (Plan.Inner->CanBeNull())
	{
		Out.Put(EWireType::Array);
		BeginArray(Out, EWireType::Any, 1);
	}
	WriteAny(*Plan.Inner, Value);
}

void FValueWriter::WriteReference(int32 Name)
{
	Out.Put(Name == INDEX_NONE ? EWireType::Null : EWireType::Name);
	if (Name != INDEX_NONE)
	{
		Out.PutVarint(Name);
	}
}

void FValueWriter::WriteDelegate(const FScriptDelegate& Delegate)
{
	const int32 Object = References.Refer(Delegate.GetUObject(), false);
	Out.Put(Object == INDEX_NONE ? EWireType::Null : EWireType::Record);
	if (Object != INDEX_NONE)
	{
		Tables.PutKey(Out, Keys::Object, EWireType::Name);
		Out.PutVarint(Object);
		Tables.PutNameMember(Out, Keys::Function, Delegate.GetFunctionName().ToString());
		EndRecord(Out);
	}
}

void FValueWriter::WriteMulticastDelegate(const FMulticastScriptDelegate& Delegate)
{
	const TArray<FScriptDelegate> Bindings = Delegate.GetInvocationList().FilterByPredicate(
		[this](const FScriptDelegate& Binding) { return References.Refer(Binding.GetUObject(), false) != INDEX_NONE; });
	BeginArray(Out, EWireType::Any, Bindings.Num());
	for (const FScriptDelegate& Binding : Bindings)
	{
		WriteDelegate(Binding);
	}
}
}
