#pragma once

#include "Containers/Array.h"
#include "UObject/NameTypes.h"
#include "UObject/WeakObjectPtr.h"

/**
 * A UFUNCTION to call on an object, which it does not keep alive. It is the base of every dynamic delegate.
 * It knows no signature, so whoever binds it by name answers for the function's parameters.
 */
class COREUOBJECT_API FScriptDelegate
{
public:
	void BindUFunction(const UObject* InObject, FName InFunctionName)
	{
		Object = InObject;
		FunctionName = InFunctionName;
	}

	void Unbind() { *this = FScriptDelegate(); }
	void Clear() { Unbind(); }

	/** Whether the object is alive and has the function. */
	bool IsBound() const { return FindFunction() != nullptr; }
	bool IsBoundToObject(const void* Candidate) const { return Candidate && Candidate == Object.Get(); }

	/** Whether it can never be called again. */
	bool IsCompactable() const { return FunctionName.IsNone() || !Object.Get(true); }

	UObject* GetUObject() const { return Object.Get(); }
	UObject* GetUObjectEvenIfUnreachable() const { return Object.GetEvenIfUnreachable(); }
	FName GetFunctionName() const { return FunctionName; }

	/** The function that a call would run, or null. */
	UFunction* FindFunction() const;

	/** Calls the function with a frame, as UObject::ProcessEvent does. Ends the program if it is not bound. */
	template <class = UObject>
	void ProcessDelegate(void* Parameters) const
	{
		if (!ProcessDelegateIfBound(Parameters))
		{
			CalledUnbound();
		}
	}

	/** Says whether there was anything to call. */
	bool ProcessDelegateIfBound(void* Parameters) const;

	/** "<object's path>.<function>", or "<Unbound>". */
	template <class = UObject>
	FString ToString() const
	{
		return Describe();
	}

	bool operator==(const FScriptDelegate& Other) const
	{
		return FunctionName == Other.FunctionName && Object == Other.Object;
	}
	friend uint32 GetTypeHash(const FScriptDelegate& Delegate)
	{
		return HashCombine(GetTypeHash(Delegate.Object), GetTypeHash(Delegate.FunctionName));
	}

private:
	friend class FMulticastScriptDelegate;

	[[noreturn]] void CalledUnbound() const;
	FString Describe() const;

	FWeakObjectPtr Object;
	FName FunctionName;
};

/**
 * A list of FScriptDelegates, called in the order they were added. It is the base of every dynamic multicast delegate.
 */
class COREUOBJECT_API FMulticastScriptDelegate
{
public:
	/** Whether any binding's object is alive. */
	bool IsBound() const;
	bool Contains(const FScriptDelegate& Delegate) const;
	bool Contains(const UObject* Object, FName FunctionName) const;

	/** Adding may also drop the bindings whose objects are gone. */
	void Add(const FScriptDelegate& Delegate);
	void AddUnique(const FScriptDelegate& Delegate);

	/** Remove takes out the first match, and RemoveAll every binding to the object. */
	void Remove(const FScriptDelegate& Delegate);
	void Remove(const UObject* Object, FName FunctionName);
	void RemoveAll(const UObject* Object);
	void Clear();

	TArray<UObject*> GetAllObjects() const;

	/** Every binding, including those whose objects are gone. */
	const TArray<FScriptDelegate>& GetInvocationList() const { return InvocationList; }
	TArray<FScriptDelegate>& GetInvocationList() { return InvocationList; }

	/**
	 * Calls each binding with one frame. The calls may change the delegate, or destroy it: the bindings that run are
	 * those that it had at the start, less any whose object has become garbage.
	 */
	template <class = UObject>
	void ProcessMulticastDelegate(void* Parameters) const
	{
		if (!InvocationList.IsEmpty())
		{
			CallEach(Parameters);
		}
	}

	/** The bindings in square brackets, or "<Unbound>". */
	template <class = UObject>
	FString ToString() const
	{
		return Describe();
	}

	/** Whether both would make the same calls in the same order. */
	bool operator==(const FMulticastScriptDelegate& Other) const;

private:
	void CallEach(void* Parameters) const;
	FString Describe() const;

	TArray<FScriptDelegate> InvocationList;
};

template <>
struct TIsTriviallyRelocatable<FMulticastScriptDelegate>
{
	static constexpr bool Value = true;
};
