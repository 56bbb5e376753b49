#include "Values/ValueWriter.h"

namespace ZConstruct::Detail::Saving
{
bool FValueWriter::IsSameOther(const FValuePlan& Plan, const void* Value, const void* Default)
{
	switch (Plan.Op)
	{
	case EValueOp::Bool:
		return ((ValueAs<uint8>(Value) ^ ValueAs<uint8>(Default)) & Plan.As<FBoolProperty>()->GetFieldMask()) == 0;
	case EValueOp::String:
	case EValueOp::InlineJson:
		return std::string_view(ValueAs<FString>(Value)) == std::string_view(ValueAs<FString>(Default));
	case EValueOp::Name: return ValueAs<FName>(Value).IsEqual(ValueAs<FName>(Default), ENameCase::CaseSensitive);
	case EValueOp::OwnText: return GetStructText(Plan, Value).Equals(GetStructText(Plan, Default));
	case EValueOp::Object:
	case EValueOp::WeakObject:
		return References.IsDefault(Plan.GetObject(Value), Plan.GetObject(Default), Plan.Op == EValueOp::Object);
	case EValueOp::Delegate: return IsSameDelegate(ValueAs<FScriptDelegate>(Value), ValueAs<FScriptDelegate>(Default));
	case EValueOp::MulticastDelegate:
	{
		const TArray<FScriptDelegate>& Defaults = ValueAs<FMulticastScriptDelegate>(Default).GetInvocationList();
		int32 Count = 0;
		for (const FScriptDelegate& Binding : ValueAs<FMulticastScriptDelegate>(Value).GetInvocationList())
		{
			if (References.IsDefault(Binding.GetUObject(), nullptr, false))
			{
				continue;
			}
			if (Count == Defaults.Num() || !IsSameDelegate(Binding, Defaults[Count]))
			{
				return false;
			}
			++Count;
		}
		return Count == Defaults.Num();
	}
	case EValueOp::Struct: return IsSameStruct(*Plan.Struct, Value, Default);
	case EValueOp::Array:
	{
		const FScriptArrayHelper Values(Plan.As<FArrayProperty>(), Value);
		const FScriptArrayHelper Defaults(Plan.As<FArrayProperty>(), Default);
		return Values.Num() == Defaults.Num()
			&& AreSame(*Plan.Inner, Values.GetRawPtr(), Defaults.GetRawPtr(), Values.Num());
	}
	case EValueOp::Set:
	case EValueOp::Map: return IsSameKeyed(Plan, Value, Default);
	case EValueOp::Optional:
	{
		Value = Plan.As<FOptionalProperty>()->GetValuePointerForReadIfSet(Value);
		Default = Plan.As<FOptionalProperty>()->GetValuePointerForReadIfSet(Default);
		return Value && Default ? IsSame(*Plan.Inner, Value, Default) : Value == Default;
	}
	default: return Plan.Property->Identical(Value, Default);
	}
}

bool FValueWriter::AreSame(const FValuePlan& Plan, const void* Values, const void* Defaults, int32 Count)
{
	for (SIZE_T Offset = 0; Count > 0; --Count, Offset += Plan.Size)
	{
		if (!IsSame(Plan, AddOffset(Values, Offset), AddOffset(Defaults, Offset)))
		{
			return false;
		}
	}
	return true;
}

bool FValueWriter::IsSameStruct(const FStructPlan& Plan, const void* Value, const void* Default)
{
	// A serializer may store what is no property, and only the struct's own comparison can speak for that.
	if (Plan.bHasSerializer && !(Plan.Ops->Identical && Plan.Ops->Identical(Value, Default, PPF_None)))
	{
		return false;
	}
	for (const FMemberPlan& Member : Plan.Members)
	{
		if (Member.bSaved
			&& !AreSame(
				Member.Value, AddOffset(Value, Member.Offset), AddOffset(Default, Member.Offset), Member.ArrayDim))
		{
			return false;
		}
	}
	return true;
}

bool FValueWriter::IsSameKeyed(const FValuePlan& Plan, const void* Value, const void* Default)
{
	const int32 Count = FScriptKeyedHelper(Plan.As<FContainerProperty>(), Value).Num();
	if (Count != FScriptKeyedHelper(Plan.As<FContainerProperty>(), Default).Num())
	{
		return false;
	}
	const TArray<FKeyedEntry> Values = ListEntries(Plan, Value);
	const TArray<FKeyedEntry> Defaults = ListEntries(Plan, Default);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		if (!IsSame(*Plan.Inner, Values[Index].Key, Defaults[Index].Key)
			|| (Plan.MapValue && !IsSame(*Plan.MapValue, Values[Index].Value, Defaults[Index].Value)))
		{
			return false;
		}
	}
	return true;
}

bool FValueWriter::IsSameDelegate(const FScriptDelegate& Value, const FScriptDelegate& Default)
{
	return References.IsDefault(Value.GetUObject(), Default.GetUObject(), false)
		&& (!Default.GetUObject() || Value.GetFunctionName() == Default.GetFunctionName());
}
}
