#pragma once

#include "UObject/Struct.h"

namespace ZConstruct::Detail
{
struct FFunctionTable;
}

/**
 * Describes a UFUNCTION. Its properties are its parameters in order, then its return value, and together they lay
 * out the frame that UObject::ProcessEvent takes. InitializeStruct and DestroyStruct make and unmake a frame.
 */
class COREUOBJECT_API UFunction : public UStruct
{
	ZC_CLASS_BODY(UFunction, UStruct, )

public:
	bool HasAnyFunctionFlags(EFunctionFlags Flags) const { return (FunctionFlags & Flags) != 0; }
	bool HasAllFunctionFlags(EFunctionFlags Flags) const { return (FunctionFlags & Flags) == Flags; }

	FProperty* GetReturnProperty() const { return ReturnProperty; }
	UClass* GetOuterUClass() const { return GetOwnerClass(); }

	/** The function of this name that the parent class or an interface has, or null. */
	UFunction* GetSuperFunction() const;

	/** Null for an implementable event that nothing implements. */
	FNativeFuncPtr GetNativeFunc() const { return NativeFunc; }
	void SetNativeFunc(FNativeFuncPtr Func) { NativeFunc = Func; }

	/** Runs the thunk on a prepared frame, without the checks of ProcessEvent. */
	void Invoke(UObject* Object, FFrame& Stack, void* Result);

	/** Whether both have the same parameter types in the same directions, and so the same frame. */
	bool IsSignatureCompatibleWith(const UFunction* Other) const;

	/** Gives each parameter that has a default argument that value, in a constructed frame. */
	void ApplyDefaultArguments(void* Frame) const;

	/** What the function's _Validate says of the frame's arguments; true if it has none. */
	bool Validate(UObject* Object, void* Frame) const;

	EFunctionFlags FunctionFlags = FUNC_None;

	/** Both count the return value. */
	int32 NumParms = 0;
	int32 ParmsSize = 0;

	/** INDEX_NONE if it returns nothing. */
	int32 ReturnValueOffset = INDEX_NONE;

protected:
	void Link() override;

private:
	friend struct ZConstruct::Detail::FTypeBuilder;

	FNativeFuncPtr NativeFunc = nullptr;
	FProperty* ReturnProperty = nullptr;
	const ZConstruct::Detail::FFunctionTable* Table = nullptr;
};

/** The signature of a dynamic delegate type. */
class COREUOBJECT_API UDelegateFunction : public UFunction
{
	ZC_CLASS_BODY(UDelegateFunction, UFunction, )
};
