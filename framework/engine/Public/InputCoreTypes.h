#pragma once

#include "InputCoreTypes.generated.h"

/** What happened to a key. */
UENUM(BlueprintType)
enum EInputEvent : int
{
	IE_Pressed,
	IE_Released,
	IE_Repeat,
	IE_DoubleClick,
	IE_Axis,
	IE_MAX,
};

/** A key, button or axis, by the name that it has in EKeys. In text and config it is just that name: Key=SpaceBar. */
USTRUCT(BlueprintType)
struct ENGINE_API FKey
{
	GENERATED_BODY()

	FKey() = default;
	FKey(FName Name)
		: KeyName(Name)
	{
	}
	FKey(const TCHAR* Name)
		: KeyName(Name)
	{
	}

	/** Whether EKeys has it. */
	bool IsValid() const;
	bool IsGamepadKey() const { return KeyName.GetPlainNameView().StartsWith(TEXT("Gamepad_")); }
	FName GetFName() const { return KeyName; }
	FString ToString() const { return KeyName.ToString(); }

	bool operator==(const FKey& Other) const = default;
	friend uint32 GetTypeHash(const FKey& Key) { return GetTypeHash(Key.KeyName); }

	bool ExportTextItem(FString& Out, const FKey& Default, UObject* Parent, int32 PortFlags, UObject* Root) const;
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);

private:
	UPROPERTY(EditAnywhere, Category = Input)
	FName KeyName;
};

template <>
struct TStructOpsTypeTraits<FKey> : TStructOpsTypeTraitsBase2<FKey>
{
	enum
	{
		WithExportTextItem = true,
		WithImportTextItem = true,
	};
};

// clang-format off
#define ZC_FOR_EACH_KEY(KEY) \
	KEY(A) KEY(B) KEY(C) KEY(D) KEY(E) KEY(F) KEY(G) KEY(H) KEY(I) KEY(J) KEY(K) KEY(L) KEY(M) KEY(N) KEY(O) \
	KEY(P) KEY(Q) KEY(R) KEY(S) KEY(T) KEY(U) KEY(V) KEY(W) KEY(X) KEY(Y) KEY(Z) KEY(Zero) KEY(One) KEY(Two) \
	KEY(Three) KEY(Four) KEY(Five) KEY(Six) KEY(Seven) KEY(Eight) KEY(Nine) KEY(F1) KEY(F2) KEY(F3) KEY(F4) \
	KEY(F5) KEY(F6) KEY(F7) KEY(F8) KEY(F9) KEY(F10) KEY(F11) KEY(F12) KEY(BackSpace) KEY(Tab) KEY(Enter) \
	KEY(Pause) KEY(CapsLock) KEY(Escape) KEY(SpaceBar) KEY(PageUp) KEY(PageDown) KEY(End) KEY(Home) KEY(Left) \
	KEY(Up) KEY(Right) KEY(Down) KEY(Insert) KEY(Delete) KEY(LeftShift) KEY(RightShift) KEY(LeftControl) \
	KEY(RightControl) KEY(LeftAlt) KEY(RightAlt) KEY(LeftCommand) KEY(RightCommand) KEY(Semicolon) KEY(Equals) \
	KEY(Comma) KEY(Hyphen) KEY(Period) KEY(Slash) KEY(Tilde) KEY(LeftBracket) KEY(Backslash) KEY(RightBracket) \
	KEY(Apostrophe) KEY(NumPadZero) KEY(NumPadOne) KEY(NumPadTwo) KEY(NumPadThree) KEY(NumPadFour) KEY(NumPadFive) \
	KEY(NumPadSix) KEY(NumPadSeven) KEY(NumPadEight) KEY(NumPadNine) KEY(Multiply) KEY(Add) KEY(Subtract) \
	KEY(Decimal) KEY(Divide) KEY(LeftMouseButton) KEY(RightMouseButton) KEY(MiddleMouseButton) \
	KEY(ThumbMouseButton) KEY(ThumbMouseButton2) KEY(MouseScrollUp) KEY(MouseScrollDown) KEY(MouseX) KEY(MouseY) \
	KEY(MouseWheelAxis) KEY(Gamepad_LeftX) KEY(Gamepad_LeftY) KEY(Gamepad_RightX) KEY(Gamepad_RightY) \
	KEY(Gamepad_LeftTriggerAxis) KEY(Gamepad_RightTriggerAxis) KEY(Gamepad_LeftThumbstick) \
	KEY(Gamepad_RightThumbstick) KEY(Gamepad_Special_Left) KEY(Gamepad_Special_Right) \
	KEY(Gamepad_FaceButton_Bottom) KEY(Gamepad_FaceButton_Right) KEY(Gamepad_FaceButton_Left) \
	KEY(Gamepad_FaceButton_Top) KEY(Gamepad_LeftShoulder) KEY(Gamepad_RightShoulder) KEY(Gamepad_LeftTrigger) \
	KEY(Gamepad_RightTrigger) KEY(Gamepad_DPad_Up) KEY(Gamepad_DPad_Down) KEY(Gamepad_DPad_Right) \
	KEY(Gamepad_DPad_Left) KEY(AnyKey)
// clang-format on

/** Every key: EKeys::W, EKeys::SpaceBar, EKeys::MouseX. AnyKey, in a binding, matches them all. */
struct ENGINE_API EKeys
{
#define ZC_DECLARE_KEY(Name) static const FKey Name;
	ZC_FOR_EACH_KEY(ZC_DECLARE_KEY)
#undef ZC_DECLARE_KEY
	static const FKey Invalid;

	static void GetAllKeys(TArray<FKey>& OutKeys);
};
