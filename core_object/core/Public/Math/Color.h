#pragma once

#include "Math/ComponentHash.h"
#include "Math/MathConstants.h"
#include "Math/MathFwd.h"

/** A colour as amounts of light, usually from 0 to 1. Blend and multiply these; store and show FColor. */
struct CORE_API FLinearColor
{
	float R = 0;
	float G = 0;
	float B = 0;
	float A = 0;

	static const FLinearColor White;
	static const FLinearColor Gray;
	static const FLinearColor Black;
	static const FLinearColor Transparent;
	static const FLinearColor Red;
	static const FLinearColor Green;
	static const FLinearColor Blue;
	static const FLinearColor Yellow;

	constexpr FLinearColor() = default;
	explicit constexpr FLinearColor(EForceInit) {}
	constexpr FLinearColor(float InR, float InG, float InB, float InA = 1)
		: R(InR)
		, G(InG)
		, B(InB)
		, A(InA)
	{
	}
	/** Decodes sRGB. */
	FLinearColor(const FColor& Color);
	FLinearColor(const FVector3f& Vector);
	explicit FLinearColor(const FVector3d& Vector);
	FLinearColor(const FVector4f& Vector);
	explicit FLinearColor(const FVector4d& Vector);

	static FLinearColor FromSRGBColor(const FColor& Color) { return Color; }
	/** Each of the three runs from 0 to 255. */
	static FLinearColor MakeFromHSV8(uint8 Hue, uint8 Saturation, uint8 Value);
	/** A bright colour of any hue. */
	static FLinearColor MakeRandomColor();

	constexpr FLinearColor operator+(const FLinearColor& Other) const
	{
		return {R + Other.R, G + Other.G, B + Other.B, A + Other.A};
	}
	constexpr FLinearColor operator-(const FLinearColor& Other) const
	{
		return {R - Other.R, G - Other.G, B - Other.B, A - Other.A};
	}
	constexpr FLinearColor operator*(const FLinearColor& Other) const
	{
		return {R * Other.R, G * Other.G, B * Other.B, A * Other.A};
	}
	constexpr FLinearColor operator/(const FLinearColor& Other) const
	{
		return {R / Other.R, G / Other.G, B / Other.B, A / Other.A};
	}
	constexpr FLinearColor operator*(float Scalar) const { return {R * Scalar, G * Scalar, B * Scalar, A * Scalar}; }
	constexpr FLinearColor operator/(float Scalar) const { return {R / Scalar, G / Scalar, B / Scalar, A / Scalar}; }
	friend constexpr FLinearColor operator*(float Scalar, const FLinearColor& Value) { return Value * Scalar; }
	constexpr FLinearColor& operator+=(const FLinearColor& Other) { return *this = *this + Other; }
	constexpr FLinearColor& operator-=(const FLinearColor& Other) { return *this = *this - Other; }
	constexpr FLinearColor& operator*=(const FLinearColor& Other) { return *this = *this * Other; }
	constexpr FLinearColor& operator/=(const FLinearColor& Other) { return *this = *this / Other; }
	constexpr FLinearColor& operator*=(float Scalar) { return *this = *this * Scalar; }
	constexpr FLinearColor& operator/=(float Scalar) { return *this = *this / Scalar; }
	bool operator==(const FLinearColor& Other) const = default;
	friend uint32 GetTypeHash(const FLinearColor& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.R, Value.G, Value.B, Value.A);
	}
	bool Equals(const FLinearColor& Other, float Tolerance = UE_KINDA_SMALL_NUMBER) const;

	/** Clamps and rounds to bytes. Alpha is never encoded. */
	FColor ToFColor(bool bSRGB) const;
	FColor ToFColorSRGB() const;
	FColor QuantizeRound() const;

	// In HSV form, R is the hue in degrees, G the saturation and B the value.
	FLinearColor LinearRGBToHSV() const;
	FLinearColor HSVToLinearRGB() const;
	/** Goes the short way round the colour wheel. */
	static FLinearColor LerpUsingHSV(const FLinearColor& From, const FLinearColor& To, float Alpha);

	FLinearColor GetClamped(float Lowest = 0, float Highest = 1) const;
	constexpr FLinearColor CopyWithNewOpacity(float Opacity) const { return {R, G, B, Opacity}; }
	FLinearColor Desaturate(float Amount) const;
	constexpr float GetLuminance() const { return R * 0.3f + G * 0.59f + B * 0.11f; }
	// These two count alpha as well.
	float GetMin() const;
	float GetMax() const;
	static float Dist(const FLinearColor& First, const FLinearColor& Second);

	/** Such as "(R=1.000000,G=0.500000,B=0.000000,A=1.000000)". */
	FString ToString() const;
	/** A may be left out, and is then opaque. */
	bool InitFromString(const FString& Text);
};

inline constexpr FLinearColor FLinearColor::White{1, 1, 1};
inline constexpr FLinearColor FLinearColor::Gray{0.5f, 0.5f, 0.5f};
inline constexpr FLinearColor FLinearColor::Black{0, 0, 0};
inline constexpr FLinearColor FLinearColor::Transparent{0, 0, 0, 0};
inline constexpr FLinearColor FLinearColor::Red{1, 0, 0};
inline constexpr FLinearColor FLinearColor::Green{0, 1, 0};
inline constexpr FLinearColor FLinearColor::Blue{0, 0, 1};
inline constexpr FLinearColor FLinearColor::Yellow{1, 1, 0};

/** A colour as four bytes, normally sRGB. They are given as R, G, B, A and stored as B, G, R, A. */
struct CORE_API FColor
{
	uint8 B = 0;
	uint8 G = 0;
	uint8 R = 0;
	uint8 A = 0;

	static const FColor White;
	static const FColor Black;
	static const FColor Transparent;
	static const FColor Red;
	static const FColor Green;
	static const FColor Blue;
	static const FColor Yellow;
	static const FColor Cyan;
	static const FColor Magenta;
	static const FColor Orange;
	static const FColor Purple;
	static const FColor Turquoise;
	static const FColor Silver;
	static const FColor Emerald;

	constexpr FColor() = default;
	explicit constexpr FColor(EForceInit) {}
	constexpr FColor(uint8 InR, uint8 InG, uint8 InB, uint8 InA = 255)
		: B(InB)
		, G(InG)
		, R(InR)
		, A(InA)
	{
	}
	/** From 0xAARRGGBB. */
	explicit constexpr FColor(uint32 Packed)
		: FColor(uint8(Packed >> 16), uint8(Packed >> 8), uint8(Packed), uint8(Packed >> 24))
	{
	}

	/** Reads RGB, RGBA, RRGGBB or RRGGBBAA, with or without a #. Anything else gives Transparent. */
	static FColor FromHex(const FString& Text);
	static FColor MakeRandomColor() { return FLinearColor::MakeRandomColor().ToFColorSRGB(); }
	/** Red at 0, yellow at a half and green at 1. */
	static FColor MakeRedToGreenColorFromScalar(float Scalar);

	bool operator==(const FColor& Other) const = default;
	friend uint32 GetTypeHash(const FColor& Value) { return Value.ToPackedARGB(); }
	/** Stops at 255. */
	void operator+=(const FColor& Other);

	constexpr FColor WithAlpha(uint8 Alpha) const { return {R, G, B, Alpha}; }
	/** Divides by 255 without decoding sRGB. */
	constexpr FLinearColor ReinterpretAsLinear() const { return FLinearColor(R, G, B, A) / 255; }
	constexpr uint32 ToPackedARGB() const { return Pack(A, R, G, B); }
	constexpr uint32 ToPackedABGR() const { return Pack(A, B, G, R); }
	constexpr uint32 ToPackedRGBA() const { return Pack(R, G, B, A); }
	constexpr uint32 ToPackedBGRA() const { return Pack(B, G, R, A); }
	constexpr uint32 DWColor() const { return ToPackedARGB(); }

	/** RRGGBBAA. */
	FString ToHex() const;
	/** Such as "(R=255,G=128,B=0,A=255)". */
	FString ToString() const;
	/** A may be left out, and is then opaque. */
	bool InitFromString(const FString& Text);

private:
	static constexpr uint32 Pack(uint32 Top, uint32 High, uint32 Low, uint32 Bottom)
	{
		return Top << 24 | High << 16 | Low << 8 | Bottom;
	}
};

inline constexpr FColor FColor::White{255, 255, 255};
inline constexpr FColor FColor::Black{0, 0, 0};
inline constexpr FColor FColor::Transparent{0, 0, 0, 0};
inline constexpr FColor FColor::Red{255, 0, 0};
inline constexpr FColor FColor::Green{0, 255, 0};
inline constexpr FColor FColor::Blue{0, 0, 255};
inline constexpr FColor FColor::Yellow{255, 255, 0};
inline constexpr FColor FColor::Cyan{0, 255, 255};
inline constexpr FColor FColor::Magenta{255, 0, 255};
inline constexpr FColor FColor::Orange{243, 156, 18};
inline constexpr FColor FColor::Purple{169, 7, 228};
inline constexpr FColor FColor::Turquoise{26, 188, 156};
inline constexpr FColor FColor::Silver{189, 195, 199};
inline constexpr FColor FColor::Emerald{46, 204, 113};
