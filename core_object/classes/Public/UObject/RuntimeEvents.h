#pragma once

#include "UObject/CallFrame.h"
#include "UObject/Object.h"

namespace ZConstruct::Detail
{
/** Values has the address of each parameter in order, then that of the return value. */
using FEventBody = TFunction<void(UObject* Self, const UFunction* Event, void* const* Values)>;

COREUOBJECT_API FStatus BindEventBody(
	UClass* Class, FStringView Name, const UClass* SelfClass, const FCppSignature& Signature, FEventBody Body);
COREUOBJECT_API void CallParentEvent(UObject* Self, const UFunction* Event, void* Frame);
}

template <class TSelf, class TSignature>
class TEventCall;

/** The first argument of a callable that BindEvent has bound. It lasts as long as the call. */
template <class TSelf, class TReturn, class... TParameters>
class TEventCall<TSelf, TReturn(TParameters...)>
{
	using FCallFrame = ZConstruct::Detail::TCallFrame<TReturn, TParameters...>;

public:
	/** Runs what the parent class would: its binding, else the _Implementation, else nothing. */
	TReturn CallParent(TParameters... Arguments) const
	{
		FCallFrame Frame(static_cast<TParameters&&>(Arguments)...);
		ZConstruct::Detail::CallParentEvent(Self, Event, Frame.GetData());
		return Frame.Finish(Arguments...);
	}

	/** The object that the event was called on. */
	TSelf* Self;

private:
	template <class, class, class TCallable>
	friend FStatus BindEvent(UClass*, FStringView, TCallable);

	static constexpr const ZConstruct::Detail::FCppSignature& Signature = FCallFrame::Signature;
	using FIndices = std::index_sequence_for<TParameters...>;

	TEventCall(UObject* InSelf, const UFunction* InEvent)
		: Self(static_cast<TSelf*>(InSelf))
		, Event(InEvent)
	{
	}

	template <class TCallable, SIZE_T... Indices>
	void Run(TCallable& Callable, [[maybe_unused]] void* const* Values, std::index_sequence<Indices...>)
	{
		static_assert(std::is_invocable_r_v<TReturn, TCallable&, TEventCall&, std::remove_reference_t<TParameters>&...>,
			"the callable takes the TEventCall and then the event's parameters, and returns what the event returns");
		if constexpr (std::is_void_v<TReturn>)
		{
			Callable(*this, *static_cast<std::remove_reference_t<TParameters>*>(Values[Indices])...);
		}
		else
		{
			*static_cast<TReturn*>(Values[sizeof...(Indices)]) =
				Callable(*this, *static_cast<std::remove_reference_t<TParameters>*>(Values[Indices])...);
		}
	}

	const UFunction* Event;
};

/**
 * Gives a class made at run time its own version of a BlueprintImplementableEvent or BlueprintNativeEvent:
 *   BindEvent<UDoor, int32(int32)>(Class, "GetToll", [](auto Call, int32 Num) { return 2 * Call.CallParent(Num); });
 *
 * It holds for existing instances and subclasses too, and replaces the class's earlier binding. It fails unless the
 * class is a TSelf and the event has that signature. The class owns the callable, whose captures the collector cannot
 * see.
 */
template <class TSelf, class TSignature, class TCallable>
FStatus BindEvent(UClass* Class, FStringView Name, TCallable Callable)
{
	using FCall = TEventCall<TSelf, TSignature>;
	return ZConstruct::Detail::BindEventBody(Class, Name, ZConstruct::Detail::ClassOf<TSelf>(), FCall::Signature,
		[Callable = MoveTemp(Callable)](UObject* Self, const UFunction* Event, void* const* Values) mutable
		{ FCall(Self, Event).Run(Callable, Values, typename FCall::FIndices()); });
}

/** Has the class use its parent's version again. Says whether it had a binding. */
COREUOBJECT_API bool UnbindEvent(UClass* Class, FName Name);
