#include "GameFramework/PlayerInput.h"

#include "UObject/CollectionBlock.h"

float UInputComponent::GetAxisValue(FName AxisName) const
{
	const auto* Binding =
		AxisBindings.FindByPredicate([&](const FInputAxisBinding& It) { return It.AxisName == AxisName; });
	return Binding ? Binding->AxisValue : 0;
}

void UInputComponent::RemoveActionBinding(FName ActionName, EInputEvent KeyEvent)
{
	ActionBindings.RemoveAll(
		[&](const FInputActionBinding& It) { return It.ActionName == ActionName && It.KeyEvent == KeyEvent; });
}

static uint8 PackModifiers(bool bShift, bool bCtrl, bool bAlt, bool bCmd)
{
	return (bShift ? 1 : 0) | (bCtrl ? 2 : 0) | (bAlt ? 4 : 0) | (bCmd ? 8 : 0);
}

static bool IsMouseAxis(FKey Key)
{
	return Key == EKeys::MouseX || Key == EKeys::MouseY || Key == EKeys::MouseWheelAxis;
}

bool UPlayerInput::InputKey(const FInputKeyParams& Params)
{
	if (Params.Key.IsValid())
	{
		Queued.Add(Params);
	}
	return Params.Key.IsValid();
}

void UPlayerInput::FlushPressedKeys()
{
	Queued.Reset();
	for (const auto& [Key, State] : Keys)
	{
		Queued.Emplace(Key, State.bDown ? IE_Released : IE_Axis, 0);
	}
}

float UPlayerInput::GetKeyValue(FKey Key) const
{
	// A tap that began and ended within the frame still counts for it.
	const FKeyState State = Keys.FindRef(Key);
	return State.bDown || State.bJustPressed ? 1 : State.Analog;
}

uint8 UPlayerInput::GetHeldModifiers() const
{
	const auto Either = [this](FKey Left, FKey Right) { return IsPressed(Left) || IsPressed(Right); };
	return PackModifiers(Either(EKeys::LeftShift, EKeys::RightShift), Either(EKeys::LeftControl, EKeys::RightControl),
		Either(EKeys::LeftAlt, EKeys::RightAlt), Either(EKeys::LeftCommand, EKeys::RightCommand));
}

TArray<UPlayerInput::FKeyEvent> UPlayerInput::ApplyQueuedEvents()
{
	for (auto& [Key, State] : Keys)
	{
		State.bJustPressed = State.bJustReleased = false;
		State.Analog = IsMouseAxis(Key) ? 0 : State.Analog;
	}

	TArray<FKeyEvent> Events;
	for (const FInputKeyParams& Params : std::exchange(Queued, {}))
	{
		const uint8 Modifiers = GetHeldModifiers();
		FKeyState& State = Keys.FindOrAdd(Params.Key);
		if (Params.Event == IE_Axis)
		{
			State.Analog = static_cast<float>(Params.Delta) + (IsMouseAxis(Params.Key) ? State.Analog : 0);
			continue;
		}
		const bool bWasDown = std::exchange(State.bDown, Params.Event != IE_Released);
		if (State.bDown && !bWasDown)
		{
			State.bJustPressed = true;
			State.ModifiersAtPress = Modifiers;
			Events.Add({Params.Key, IE_Pressed, Modifiers});
		}
		State.bJustReleased |= bWasDown && !State.bDown;
		// A release belongs to the action that the press began, whichever modifiers have been let go since.
		if (bWasDown || Params.Event == IE_DoubleClick)
		{
			Events.Add({Params.Key, Params.Event == IE_Pressed ? IE_Repeat : Params.Event, State.ModifiersAtPress});
		}
	}
	return Events;
}

bool UPlayerInput::Triggers(const FInputActionBinding& Binding, FKey Key, uint8 Modifiers) const
{
	const auto Matches = [&](const FInputActionKeyMapping& Mapping)
	{
		return Mapping.ActionName == Binding.ActionName && (Mapping.Key == Key || Mapping.Key == EKeys::AnyKey)
			&& (PackModifiers(Mapping.bShift, Mapping.bCtrl, Mapping.bAlt, Mapping.bCmd) & ~Modifiers) == 0;
	};
	return Binding.ActionName.IsNone() ? Matches({NAME_None, Binding.Key})
									   : ActionMappings.ContainsByPredicate(Matches)
			|| GetDefault<UInputSettings>()->GetActionMappings().ContainsByPredicate(Matches);
}

float UPlayerInput::SumAxis(FName AxisName, const TArray<FKey>& Consumed, TArray<FKey>& OutUsed) const
{
	float Sum = 0;
	for (const auto* Mappings : {&AxisMappings, &GetDefault<UInputSettings>()->GetAxisMappings()})
	{
		for (const FInputAxisKeyMapping& Mapping : *Mappings)
		{
			if (Mapping.AxisName == AxisName && !Consumed.Contains(Mapping.Key))
			{
				Sum += Mapping.Scale * GetKeyValue(Mapping.Key);
				OutUsed.Add(Mapping.Key);
			}
		}
	}
	return Sum;
}

void UPlayerInput::ProcessInputStack(const TArray<UInputComponent*>& Stack, float /*DeltaTime*/, bool bGamePaused)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	const TArray<FKeyEvent> Events = ApplyQueuedEvents();

	// Handlers may change the bindings, so all are gathered before any runs.
	TArray<TPair<int32, TDelegate<void(FKey)>>> Actions;
	TArray<TPair<float, TDelegate<void(float)>>> Axes;
	TArray<FKey> Consumed;
	bool bBlocked = false;
	for (int32 Index = Stack.Num() - 1; Index >= 0; --Index)
	{
		TArray<FKey> ConsumedHere;
		for (const FInputActionBinding& Binding : Stack[Index]->ActionBindings)
		{
			for (int32 Order = 0; Order < Events.Num() && !bBlocked; ++Order)
			{
				const FKeyEvent& Event = Events[Order];
				const bool bMine = !Consumed.Contains(Event.Key) && Triggers(Binding, Event.Key, Event.Modifiers);
				if (bMine && Binding.KeyEvent == Event.Event && (!bGamePaused || Binding.bExecuteWhenPaused))
				{
					Actions.Emplace(Order, Binding.Handler);
				}
			}
			for (const auto& [Key, State] : Keys)
			{
				if (Binding.bConsumeInput && Triggers(Binding, Key, State.ModifiersAtPress))
				{
					ConsumedHere.Add(Key);
				}
			}
		}
		for (FInputAxisBinding& Binding : Stack[Index]->AxisBindings)
		{
			TArray<FKey> Used;
			const bool bActive = !bBlocked && (!bGamePaused || Binding.bExecuteWhenPaused);
			const float Sum = SumAxis(Binding.AxisName, Consumed, Binding.bConsumeInput ? ConsumedHere : Used);
			Binding.AxisValue = bActive ? Sum : 0;
			if (bActive)
			{
				Axes.Emplace(Sum, Binding.Handler);
			}
		}
		Consumed.Append(ConsumedHere);
		bBlocked |= Stack[Index]->bBlockInput;
	}

	Actions.StableSort([](const auto& A, const auto& B) { return A.Key < B.Key; });
	for (const auto& [Order, Handler] : Actions)
	{
		Handler.ExecuteIfBound(Events[Order].Key);
	}
	for (const auto& [Value, Handler] : Axes)
	{
		Handler.ExecuteIfBound(Value);
	}
}
