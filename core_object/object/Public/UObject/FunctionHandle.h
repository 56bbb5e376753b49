#pragma once

#include "UObject/CallFrame.h"
#include "UObject/Class.h"
#include "UObject/FunctionCall.h"

namespace ZConstruct::Detail
{
/** All of TFunctionHandle that does not depend on the signature. */
struct FFunctionBinding
{
	static COREUOBJECT_API TResult<FFunctionBinding> Find(
		const UClass* Class, FStringView Name, const FCppSignature& Signature);

	/** The version of the function that the target's class has. */
	COREUOBJECT_API TResult<UFunction*> Resolve(FCallTarget Target, const FCppSignature& Signature) const;

	const UClass* Class = nullptr;
	UFunction* Function = nullptr;
};
}

template <class TSignature>
class TFunctionHandle;

/**
 * A UFUNCTION whose name and signature have been checked once, for calls that cost little more than ProcessEvent:
 *   const auto Repair = *TFunctionHandle<bool(int32, FString&)>::Find(USword::StaticClass(), "Repair");
 *   TResult<bool> bRepaired = Repair.Call(Sword, 5, Receipt);
 * Each call checks the object's class, and runs the version that this class has. A handle lasts as long as its class.
 */
template <class TReturn, class... TParameters>
class TFunctionHandle<TReturn(TParameters...)>
{
	using FCallFrame = ZConstruct::Detail::TCallFrame<TReturn, TParameters...>;
	using FResult = ZConstruct::Detail::TResultOrStatus<TReturn>;

public:
	/** Every call of an empty handle is an error. */
	TFunctionHandle() = default;

	/** Class may be an interface's U class. The signature lists every parameter, those with defaults too. */
	static TResult<TFunctionHandle> Find(const UClass* Class, FStringView Name)
	{
		const auto Found = ZConstruct::Detail::FFunctionBinding::Find(Class, Name, FCallFrame::Signature);
		if (!Found)
		{
			return Found.GetStatus();
		}
		TFunctionHandle Handle;
		Handle.Binding = *Found;
		return Handle;
	}

	UFunction* GetFunction() const { return Binding.Function; }

	/** Returns a TResult<TReturn>, or an FStatus if that is void. */
	FORCEINLINE FResult Call(FCallTarget Target, TParameters... Arguments) const
	{
		UFunction* Function = Binding.Function;
		if (UNLIKELY(!Target.Object || Target.Object->GetClass() != Binding.Class || Target.bConst))
		{
			const TResult<UFunction*> Resolved = Binding.Resolve(Target, FCallFrame::Signature);
			if (!Resolved)
			{
				return Resolved.GetStatus();
			}
			Function = *Resolved;
		}

		FCallFrame Frame(static_cast<TParameters&&>(Arguments)...);
		Target.Object->ProcessEvent(Function, Frame.GetData());
		if constexpr (std::is_void_v<TReturn>)
		{
			Frame.Finish(Arguments...);
			return FStatus::Ok();
		}
		else
		{
			return Frame.Finish(Arguments...);
		}
	}

private:
	ZConstruct::Detail::FFunctionBinding Binding;
};
