#include "Math/Color.h"

#include "Math/ComponentText.h"
#include "Math/Rotator.h"
#include "Math/Vector4.h"

#include <charconv>

// The sRGB transfer curve of IEC 61966-2-1.
static float DecodeSRGB(uint8 Byte)
{
	const double Encoded = Byte / 255.0;
	return static_cast<float>(Encoded <= 0.04045 ? Encoded / 12.92 : FMath::Pow((Encoded + 0.055) / 1.055, 2.4));
}

static float EncodeSRGB(float Linear)
{
	return Linear <= 0.0031308f ? Linear * 12.92f : 1.055f * FMath::Pow(Linear, 1 / 2.4f) - 0.055f;
}

static uint8 ChannelToByte(float Channel)
{
	return static_cast<uint8>(FMath::Clamp(FMath::RoundToInt32(Channel * 255), 0, 255));
}

FLinearColor::FLinearColor(const FColor& Color)
	: FLinearColor(DecodeSRGB(Color.R), DecodeSRGB(Color.G), DecodeSRGB(Color.B), Color.A / 255.0f)
{
}

FLinearColor::FLinearColor(const FVector3f& Vector)
	: FLinearColor(Vector.X, Vector.Y, Vector.Z)
{
}

FLinearColor::FLinearColor(const FVector3d& Vector)
	: FLinearColor(FVector3f(Vector))
{
}

FLinearColor::FLinearColor(const FVector4f& Vector)
	: FLinearColor(Vector.X, Vector.Y, Vector.Z, Vector.W)
{
}

FLinearColor::FLinearColor(const FVector4d& Vector)
	: FLinearColor(FVector4f(Vector))
{
}

FLinearColor FLinearColor::MakeFromHSV8(uint8 Hue, uint8 Saturation, uint8 Value)
{
	return FLinearColor(Hue * 360.0f / 255, Saturation / 255.0f, Value / 255.0f).HSVToLinearRGB();
}

FLinearColor FLinearColor::MakeRandomColor()
{
	return FLinearColor(FMath::FRand() * 360, 1, 1).HSVToLinearRGB();
}

bool FLinearColor::Equals(const FLinearColor& Other, float Tolerance) const
{
	return FVector4f(*this).Equals(Other, Tolerance);
}

FColor FLinearColor::ToFColor(bool bSRGB) const
{
	return bSRGB ? ToFColorSRGB() : QuantizeRound();
}

FColor FLinearColor::ToFColorSRGB() const
{
	return FLinearColor(EncodeSRGB(R), EncodeSRGB(G), EncodeSRGB(B), A).QuantizeRound();
}

FColor FLinearColor::QuantizeRound() const
{
	return {ChannelToByte(R), ChannelToByte(G), ChannelToByte(B), ChannelToByte(A)};
}

FLinearColor FLinearColor::LinearRGBToHSV() const
{
	const float Value = FMath::Max3(R, G, B);
	const float Chroma = Value - FMath::Min3(R, G, B);
	if (Chroma == 0 || Value == 0)
	{
		return {0, 0, Value, A};
	}
	const float Sixths = Value == R ? (G - B) / Chroma : (Value == G ? 2 + (B - R) / Chroma : 4 + (R - G) / Chroma);
	return {FRotator3f::ClampAxis(Sixths * 60), Chroma / Value, Value, A};
}

FLinearColor FLinearColor::HSVToLinearRGB() const
{
	// A channel is full within 60 degrees of its own hue, and fades over the next 60.
	const auto Channel = [this](float OwnHue)
	{
		const float Fade = FMath::Clamp(FMath::Abs(FMath::FindDeltaAngleDegrees(OwnHue, R)) / 60 - 1, 0, 1);
		return B * (1 - G * Fade);
	};
	return {Channel(0), Channel(120), Channel(240), A};
}

FLinearColor FLinearColor::LerpUsingHSV(const FLinearColor& From, const FLinearColor& To, float Alpha)
{
	const FLinearColor Start = From.LinearRGBToHSV();
	FLinearColor End = To.LinearRGBToHSV();
	End.R = Start.R + FMath::FindDeltaAngleDegrees(Start.R, End.R);
	return FMath::Lerp(Start, End, Alpha).HSVToLinearRGB();
}

FLinearColor FLinearColor::GetClamped(float Lowest, float Highest) const
{
	const auto Limit = [=](float Channel) { return FMath::Clamp(Channel, Lowest, Highest); };
	return {Limit(R), Limit(G), Limit(B), Limit(A)};
}

FLinearColor FLinearColor::Desaturate(float Amount) const
{
	const float Luminance = GetLuminance();
	return FMath::Lerp(*this, FLinearColor(Luminance, Luminance, Luminance, A), Amount);
}

float FLinearColor::GetMin() const
{
	return FMath::Min(FMath::Min3(R, G, B), A);
}

float FLinearColor::GetMax() const
{
	return FMath::Max(FMath::Max3(R, G, B), A);
}

float FLinearColor::Dist(const FLinearColor& First, const FLinearColor& Second)
{
	return FVector4f(First - Second).Size();
}

FString FLinearColor::ToString() const
{
	return FString::Printf("(R=%f,G=%f,B=%f,A=%f)", R, G, B, A);
}

bool FLinearColor::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	const FVector4 Value(Reader.Read("R"), Reader.Read("G"), Reader.Read("B"), Reader.ReadOr("A", 1));
	return !FVector4f(Value).ContainsNaN() && Reader.Commit(*this, FLinearColor(Value));
}

FColor FColor::FromHex(const FString& Text)
{
	std::string_view Digits(*Text, Text.Len());
	Digits.remove_prefix(Digits.starts_with('#') ? 1 : 0);
	const size_t Width = Digits.size() <= 4 ? 1 : 2;
	if (Digits.size() != 3 * Width && Digits.size() != 4 * Width)
	{
		return Transparent;
	}

	uint8 Channels[4] = {0, 0, 0, 255};
	for (size_t Index = 0; Index * Width < Digits.size(); ++Index)
	{
		const char* Start = Digits.data() + Index * Width;
		if (std::from_chars(Start, Start + Width, Channels[Index], 16).ptr != Start + Width)
		{
			return Transparent;
		}
		Channels[Index] *= Width == 1 ? 0x11 : 1;
	}
	return {Channels[0], Channels[1], Channels[2], Channels[3]};
}

FColor FColor::MakeRedToGreenColorFromScalar(float Scalar)
{
	return FLinearColor(2 - 2 * Scalar, 2 * Scalar, 0).QuantizeRound();
}

void FColor::operator+=(const FColor& Other)
{
	*this = (ReinterpretAsLinear() + Other.ReinterpretAsLinear()).QuantizeRound();
}

FString FColor::ToHex() const
{
	return FString::Printf("%08X", ToPackedRGBA());
}

FString FColor::ToString() const
{
	return FString::Printf("(R=%d,G=%d,B=%d,A=%d)", R, G, B, A);
}

bool FColor::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	const auto Byte = [&Reader](const char* Name) { return static_cast<uint8>(Reader.ReadInteger(Name, 0, 255)); };
	return Reader.Commit(*this, FColor(Byte("R"), Byte("G"), Byte("B"), Reader.Has("A") ? Byte("A") : 255));
}
