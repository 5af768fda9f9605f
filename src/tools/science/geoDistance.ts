import { readCoordinate } from "../../formulas/geodesy/coordinate.js"
import { geodesic } from "../../formulas/geodesy/geodesic.js"
import { print, Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { foldShort } from "../arguments/quantities.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const coordinate = (axis: "latitude" | "longitude", description: string): Arg.Argument<Rational, Arg.Numeric> =>
  Arg.make({ type: "string", description }, (sent) => readCoordinate(foldShort(Arg.readText(sent, `a ${axis}`)), axis))

const METRES = { km: "1000", m: "1", mi: "1609.344", nmi: "1852" } as const

const input = {
  lat1: coordinate("latitude", "Latitude of the start: -33.8688, or 33°52'08\"S."),
  lon1: coordinate("longitude", "Longitude of the start, east positive."),
  lat2: coordinate("latitude", "Latitude of the end."),
  lon2: coordinate("longitude", "Longitude of the end."),
  unit: Arg.withDefault(
    Arg.choice("Unit of the result.", ["km", "m", "mi", "nmi"], {
      km: ["kilometers", "kilometres"],
      m: ["meters", "metres"],
      mi: ["mile", "miles"],
      nmi: ["nm", "nautical_miles"],
    }),
    "km",
  ),
  model: Arg.optional(
    Arg.choice("Shape of the Earth.", ["wgs84", "sphere"], {
      wgs84: ["ellipsoid", "geodesic", "vincenty"],
      sphere: ["spherical", "haversine", "great_circle"],
    }),
    "wgs84",
  ),
  radius_km: Arg.optional(Arg.number("Radius of the sphere.", { above: 0 }), "6371.0088", "the Earth's mean"),
  precision: Arg.withDefault(Arg.count("Significant digits.", 1, 40), 15),
}

type Details = NumberDetails & Texts<"unit" | "model", "initial_bearing" | "final_bearing">

export const geoDistance: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "geo_distance",
  toolset: "science",
  description:
    "The shortest distance over the Earth between two coordinates, with bearings, on the WGS 84 ellipsoid or a sphere (haversine).",
  title: { en: "Distance between coordinates", de: "Entfernung zwischen Koordinaten", zh: "经纬度距离" },
  summary: {
    en: "The length and bearings of the shortest route between two points on the Earth.",
    de: "Länge und Kurswinkel des kürzesten Wegs zwischen zwei Punkten der Erde.",
    zh: "地球上两点之间最短路径的长度和方位角。",
  },
  formula:
    "sphere: distance = 2R × asin √(sin²(Δlat/2) + cos lat1 × cos lat2 × sin²(Δlon/2))\n" +
    "wgs84: distance = b × ∫ √(1 + k² sin²σ) dσ along the geodesic (Karney, 2013)\n" +
    "a = 6378137 m, f = 1/298.257223563, b = a × (1 − f)",
  conventions: [
    "The route is at sea level and ignores roads and terrain. A sphere differs from WGS 84 by up to about 0.6%.",
    "The digits are right for the model and the coordinates as given. Five decimals of a degree fix a place to about a metre.",
    "Coordinates are decimal degrees, or degrees, minutes and seconds, with a sign or with N, S, E or W.",
    "Bearings are degrees clockwise from true north. They are left out at a pole and between equal or opposite points. Where two routes tie, they are those of one.",
    "Points that differ only after some 30 decimals may need more work than a call allows, and are then refused.",
  ],
  input,
  examples: [
    {
      args: { lat1: "51.47", lon1: "-0.4543", lat2: "40.6413", lon2: "-73.7781", precision: 12 },
      result: "5554.90879055",
      details: { initial_bearing: "287.982829056" },
      source: "GeographicLib 2.0",
    },
    {
      args: { lat1: "33°52'08\"S", lon1: "151°12'33\"E", lat2: "35°41'N", lon2: "139°41'E", model: "sphere" },
      result: "7826.0915340048",
      source: "The haversine formula in mpmath",
    },
  ],
  run: ({ lat1, lon1, lat2, lon2, unit, model, radius_km, precision }) => {
    if (model === "wgs84") Arg.unused({ radius_km }, "on the WGS 84 ellipsoid")
    const sphere = radius_km ?? (model === "sphere" ? Rational.decimal("6371.0088") : undefined)
    const radius = sphere?.mul(1000) ?? Rational.from(6_378_137)
    const flattening = sphere ? Rational.ZERO : Rational.decimal("298.257223563").inverse()
    const { length, bearings } = geodesic(
      { latitude: lat1, longitude: lon1 },
      { latitude: lat2, longitude: lon2 },
      flattening,
    )
    return numberAnswer(length.mul(radius.div(Rational.decimal(METRES[unit]))), precision, {
      unit,
      model: sphere ? `sphere of radius ${print(sphere, 15)} km` : "WGS 84 ellipsoid",
      ...(bearings && {
        initial_bearing: print(bearings[0], precision),
        final_bearing: print(bearings[1], precision),
      }),
    })
  },
})
