#pragma once

#include "Misc/Optional.h"
#include "Templates/Tuple.h"

namespace ZConstruct::Detail
{
template <bool bIsValue, class... ArgTypes>
struct TOutcomeArguments
{
	TTuple<ArgTypes...> Args;
};

struct FNothing
{
};
}

template <class... ArgTypes>
[[nodiscard]] auto MakeValue(ArgTypes&&... Args)
{
	return ZConstruct::Detail::TOutcomeArguments<true, std::decay_t<ArgTypes>...>{
		MakeTuple(Forward<ArgTypes>(Args)...)};
}

template <class... ArgTypes>
[[nodiscard]] auto MakeError(ArgTypes&&... Args)
{
	return ZConstruct::Detail::TOutcomeArguments<false, std::decay_t<ArgTypes>...>{
		MakeTuple(Forward<ArgTypes>(Args)...)};
}

/** What a function returns with MakeValue or MakeError. Either type may be void. */
template <class ValueType, class ErrorType>
class TValueOrError
{
	template <class T>
	using TStored = std::conditional_t<std::is_void_v<T>, ZConstruct::Detail::FNothing, T>;

public:
	template <bool bIsValue, class... ArgTypes>
	TValueOrError(ZConstruct::Detail::TOutcomeArguments<bIsValue, ArgTypes...>&& Outcome)
	{
		ZConstruct::Detail::ApplyTuple(
			[this](auto&... Args)
			{
				if constexpr (bIsValue)
				{
					Value.Emplace(MoveTemp(Args)...);
				}
				else
				{
					Error.Emplace(MoveTemp(Args)...);
				}
			},
			Outcome.Args);
	}

	[[nodiscard]] bool HasValue() const { return Value.IsSet(); }
	[[nodiscard]] bool HasError() const { return Error.IsSet(); }
	[[nodiscard]] bool IsValid() const { return HasValue(); }

	// Asking for the one that is not there fails a check, or in the Try forms gives null.
	auto& GetValue() { return Value.GetValue(); }
	auto& GetError() { return Error.GetValue(); }
	const auto& GetValue() const { return Value.GetValue(); }
	const auto& GetError() const { return Error.GetValue(); }
	auto* TryGetValue() { return Value.GetPtrOrNull(); }
	auto* TryGetError() { return Error.GetPtrOrNull(); }
	const auto* TryGetValue() const { return Value.GetPtrOrNull(); }
	const auto* TryGetError() const { return Error.GetPtrOrNull(); }

	/** These leave it with neither. */
	auto StealValue() { return Steal(Value); }
	auto StealError() { return Steal(Error); }

private:
	static auto Steal(auto& From)
	{
		auto Taken = MoveTemp(From.GetValue());
		From.Reset();
		return Taken;
	}

	TOptional<TStored<ValueType>> Value;
	TOptional<TStored<ErrorType>> Error;
};
