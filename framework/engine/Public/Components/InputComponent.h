#pragma once

#include "Components/ActorComponent.h"
#include "InputCoreTypes.h"

#include "InputComponent.generated.h"

/** What every binding can choose. */
struct FInputBinding
{
	/** Keeps the key from the components lower in the stack. */
	bool bConsumeInput = true;
	bool bExecuteWhenPaused = false;
};

/** Calls a function when a key that config maps to an action has an event. With no action, Key is the key itself. */
struct FInputActionBinding : FInputBinding
{
	FName ActionName;
	FKey Key;
	EInputEvent KeyEvent = IE_Pressed;
	TDelegate<void(FKey)> Handler;
};
using FInputKeyBinding = FInputActionBinding;

/** Calls a function every frame with the sum of the keys that config maps to an axis. */
struct FInputAxisBinding : FInputBinding
{
	FName AxisName;
	float AxisValue = 0;
	TDelegate<void(float)> Handler;
};

/**
 * An actor's input bindings. A player's components form a stack: from the top, those pushed by EnableInput, the
 * controller's, the level scripts' and the pawn's. A handler takes no argument, or the FKey.
 */
UCLASS(Transient)
class ENGINE_API UInputComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	template <class T, class TMethod>
	FInputActionBinding& BindAction(FName ActionName, EInputEvent KeyEvent, T* Object, TMethod Method)
	{
		return ActionBindings.Add_GetRef({{}, ActionName, {}, KeyEvent, MakeHandler(Object, Method)});
	}

	template <class T, class TMethod>
	FInputKeyBinding& BindKey(FKey Key, EInputEvent KeyEvent, T* Object, TMethod Method)
	{
		return ActionBindings.Add_GetRef({{}, {}, Key, KeyEvent, MakeHandler(Object, Method)});
	}

	template <class T, class TMethod>
	FInputAxisBinding& BindAxis(FName AxisName, T* Object, TMethod Method)
	{
		return AxisBindings.Add_GetRef({{}, AxisName, 0, TDelegate<void(float)>::CreateUObject(Object, Method)});
	}

	/** With no handler, to be read with GetAxisValue. */
	FInputAxisBinding& BindAxis(FName AxisName) { return AxisBindings.Add_GetRef({{}, AxisName, 0, {}}); }
	float GetAxisValue(FName AxisName) const;

	int32 GetNumActionBindings() const { return ActionBindings.Num(); }
	void RemoveActionBinding(FName ActionName, EInputEvent KeyEvent);
	void ClearActionBindings() { ActionBindings.Reset(); }
	void ClearAxisBindings() { AxisBindings.Reset(); }
	bool HasBindings() const { return !ActionBindings.IsEmpty() || !AxisBindings.IsEmpty(); }

	TArray<FInputActionBinding> ActionBindings;
	TArray<FInputAxisBinding> AxisBindings;

	/** Among pushed components, the higher is nearer the top. */
	int32 Priority = 0;

	/** Keeps all input from the components lower in the stack. */
	bool bBlockInput = false;

private:
	template <class T, class TMethod>
	static TDelegate<void(FKey)> MakeHandler(T* Object, TMethod Method)
	{
		if constexpr (std::is_invocable_v<TMethod, T*, FKey>)
		{
			return TDelegate<void(FKey)>::CreateUObject(Object, Method);
		}
		else
		{
			return TDelegate<void(FKey)>::CreateWeakLambda(Object, [Object, Method](FKey) { (Object->*Method)(); });
		}
	}
};
