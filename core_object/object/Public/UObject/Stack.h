#pragma once

#include "CoreTypes.h"
#include "Logging/LogVerbosity.h"
#include "UObject/NameTypes.h"
#include "UObject/ObjectFwd.h"

/**
 * One reflected call in progress. Locals is the frame that the function's properties describe; out parameters and
 * the return value are written in place. A CustomThunk reads its arguments in order with the P_GET macros:
 *   DECLARE_FUNCTION(execTwice) { P_GET_PROPERTY(FIntProperty, Value); P_FINISH; *(int32*)RESULT_PARAM = 2 * Value; }
 */
struct FFrame
{
	FFrame(UObject* InObject, UFunction* InNode, void* InLocals)
		: Object(InObject)
		, Node(InNode)
		, Locals(static_cast<uint8*>(InLocals))
	{
	}

	/** Moves on to the next parameter and returns its address. */
	COREUOBJECT_API void* StepToNextParameter();

	/** The same, and copies the value to Result unless that is null. Result has the parameter's own type. */
	template <class TProperty>
	void StepCompiledIn(void* Result)
	{
		Step(Object, Result);
	}
	COREUOBJECT_API void Step(UObject* Context, void* Result);

	/** The next parameter itself. No temporary is ever needed. */
	template <class TProperty, class TNative>
	TNative& StepCompiledInRef(void* /*Temporary*/)
	{
		return *static_cast<TNative*>(StepToNextParameter());
	}

	/** Reports a caller's mistake, in the log category LogScript. */
	COREUOBJECT_API static void KismetExecutionMessage(
		const TCHAR* Message, ELogVerbosity::Type Verbosity, FName WarningId = FName());

	UObject* Object;
	UFunction* Node;
	uint8* Locals;

	/** What the last step came to. A thunk may clear these without losing its place. */
	FProperty* MostRecentProperty = nullptr;
	uint8* MostRecentPropertyAddress = nullptr;
	uint8* MostRecentPropertyContainer = nullptr;

	/** For a thunk to set when an array parameter is missing. Nothing else reads it. */
	bool bArrayContextFailed = false;

private:
	FProperty* LastParameter = nullptr;
};

#define RESULT_PARAM Z_Param__Result
#define RESULT_DECL [[maybe_unused]] void* const RESULT_PARAM
#define DEFINE_FUNCTION(Name) void Name([[maybe_unused]] UObject* Context, [[maybe_unused]] FFrame& Stack, RESULT_DECL)
#define DECLARE_FUNCTION(Name) static DEFINE_FUNCTION(Name)

#define P_GET_STRUCT_REF(Type, Name) Type& Name = *static_cast<Type*>(Stack.StepToNextParameter())
#define P_GET_STRUCT(Type, Name) P_GET_STRUCT_REF(Type, Name)
#define P_GET_PROPERTY_REF(PropertyType, Name) P_GET_STRUCT_REF(PropertyType::TCppType, Name)
#define P_GET_PROPERTY(PropertyType, Name) P_GET_PROPERTY_REF(PropertyType, Name)
#define P_GET_UBOOL_REF(Name) P_GET_STRUCT_REF(bool, Name)
#define P_GET_UBOOL(Name) P_GET_UBOOL_REF(Name)
#define P_GET_ENUM_REF(Type, Name) P_GET_STRUCT_REF(Type, Name)
#define P_GET_ENUM(Type, Name) P_GET_ENUM_REF(Type, Name)
#define P_GET_OBJECT_REF(Type, Name) P_GET_STRUCT_REF(Type*, Name)
#define P_GET_OBJECT(Type, Name) P_GET_OBJECT_REF(Type, Name)
#define P_GET_TARRAY_REF(Element, Name) P_GET_STRUCT_REF(TArray<Element>, Name)
#define P_GET_TARRAY(Element, Name) P_GET_TARRAY_REF(Element, Name)
#define P_GET_TSET_REF(Element, Name) P_GET_STRUCT_REF(TSet<Element>, Name)
#define P_GET_TSET(Element, Name) P_GET_TSET_REF(Element, Name)
#define P_GET_TMAP_REF(Key, Value, Name) \
	TMap<Key, Value>& Name = Stack.StepCompiledInRef<void, TMap<Key, Value>>(nullptr)
#define P_GET_TMAP(Key, Value, Name) P_GET_TMAP_REF(Key, Value, Name)
#define P_GET_TINTERFACE_REF(Type, Name) P_GET_STRUCT_REF(TScriptInterface<Type>, Name)
#define P_GET_TINTERFACE(Type, Name) P_GET_TINTERFACE_REF(Type, Name)
#define P_GET_SOFTOBJECT_REF(Type, Name) P_GET_STRUCT_REF(Type, Name)
#define P_GET_SOFTOBJECT(Type, Name) P_GET_STRUCT_REF(Type, Name)
#define P_GET_SOFTCLASS_REF(Type, Name) P_GET_STRUCT_REF(Type, Name)
#define P_GET_SOFTCLASS(Type, Name) P_GET_STRUCT_REF(Type, Name)
#define P_THIS_OBJECT (Context)
#define P_THIS_CAST(Type) (static_cast<Type*>(Context))
#define P_THIS P_THIS_CAST(ThisClass)

// These mark places in a thunk that matter only to bytecode.
#define P_FINISH
#define P_NATIVE_BEGIN {
#define P_NATIVE_END }
