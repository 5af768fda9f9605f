/** Physical laws. */
import type { ExampleSheet } from "./ExampleSheet.js"

export const science: ReadonlyArray<ExampleSheet> = [
  {
    about: `kinetic energy, potential energy, momentum, force, newton's law, acceleration, friction, work done,
      torque, braking distance, stopping distance, centripetal, mechanics, energy stored, flywheel, angular, impulse`,
    questions: `How much energy has a moving car? What force speeds up this mass? How far does a vehicle skid
      before it stops? How much power does it take to lift a load up a hill?`,
    sheet:
      "m = 1200 kg\nv = 90 km/h\nforce = m * v^2 / (2 * 50 metres) to kN  # to stop in 50 m\nenergy = m * v^2 / 2 to kJ",
    result: "375",
  },
  {
    about: `projectile, thrown, trajectory, launch angle, free fall, fall height, dropped, kinematics, velocity,
      suvat`,
    questions: `How far and how high does a ball go when it is kicked or fired at an angle? How fast is a stone
      falling when it hits the ground?`,
    sheet: "v = 20 m/s\nangle = 45 deg\nflight = 2 * v * sin(angle) / const.g\nreach = v * cos(angle) * flight to m",
    result: "40.7886485191171",
  },
  {
    about: "pendulum, spring constant, hooke, oscillation, harmonic motion, natural frequency",
    questions: `How long does one swing take? How far does a spring stretch under a weight, and how fast does it
      vibrate?`,
    sheet: "length = 1.5 m\nperiod = 2 * pi * sqrt(length / const.g) to s",
    result: "2.45733949101085",
  },
  {
    about: "orbit, orbital, escape velocity, gravity, gravitational, kepler, satellite, planet",
    questions: `How long does it take to circle the Earth or the Sun at this altitude? How strongly do two masses
      attract? What would I weigh on the Moon or Mars?`,
    sheet: "r = 6771 km\nspeed = sqrt(const.GM_E / r) to km/s",
    result: "7.67259858781852",
  },
  {
    about: "ideal gas, gas law, gas pressure, moles gas, boyle, charles law, partial pressure, pv nrt",
    questions: `What is the pressure in a cylinder or a tyre when the air warms up? What volume does a gas fill in
      a balloon at this temperature?`,
    sheet: "n = 2 mol\nT = 25 degC to K\nV = 10 L\npressure = n * const.R * T / V to kPa",
    result: "495.7914059204777012",
  },
  {
    about: `specific heat, heat capacity, heat water, boil water, latent heat, heat loss, heat transfer, thermal,
      thermodynamics, carnot, insulation, enthalpy`,
    questions: `How long does a kettle take to warm the water? How much does a metal expand when it is heated? How
      much heat escapes through a wall? How much energy melts the ice?`,
    sheet: "mass = 5 kg\ncapacity = 4184 J/(kg*K)\nrise = 80 degC - 20 degC\nheat = mass * capacity * rise to kJ",
    result: "1255.2",
  },
  {
    about: `beam, deflection, bending moment, stress, strain, young's modulus, moment of inertia, buckling,
      cantilever, shear, structural load`,
    questions: `How much does a shelf, a joist or a steel bar sag or bend under a load? How much does a cable
      stretch? Will the column or the bolt hold?`,
    sheet: "span = 6 m\nw = 5 kN/m\nE = 200 GPa\nI = 8000 cm^4\nsag = 5 * w * span^4 / (384 * E * I) to mm",
    result: "5.2734375",
  },
  {
    about: `reynolds number, pipe flow, flow rate, bernoulli, pressure drop, pump, viscosity, buoyancy, density,
      hydrostatic, drag, fluid`,
    questions: `How fast does water flow through a pipe or a hose? What is the pressure at this depth? Will it
      float or sink? How long does a pump take to fill the tank?`,
    sheet:
      "density = 998 kg/m^3\nv = 2 m/s\nbore = 50 mm\nviscosity = 0.001 Pa*s\nreynolds = density * v * bore / viscosity",
    result: "99800",
  },
  {
    about: `impedance, reactance, capacitor, inductor, rc time constant, resonant frequency, cutoff frequency,
      voltage divider, parallel resistors, power factor, coulomb`,
    questions: `How long does a capacitor take to charge? At which frequency does this filter or coil resonate?
      What do resistors in series or in parallel come to?`,
    sheet: "f = 50 Hz\ncapacitance = 10 uF\nreactance = 1 / (2 * pi * f * capacitance) to ohm",
    result: "318.309886183791",
  },
  {
    about: `photon, wavelength, planck, speed of light, relativity, mass energy, time dilation, de broglie,
      refraction, snell, lens, doppler, physical constant`,
    questions: `What is the energy or the frequency of light of this colour? Where does a lens focus the image?
      How long does light or sound take to travel that far?`,
    sheet: "energy = 2 eV\nwavelength = const.h * const.c / energy to nm",
    result: "619.920992166001",
  },
  {
    about: `half life, half lives, radioactive, decay, carbon dating, exponential growth, population growth,
      bacteria`,
    questions: `How much of an isotope or a drug is left after some hours or years? How old is the sample? How
      many cells are there if they double every hour?`,
    sheet: "half_life = 5730 years\nelapsed = 10000 years\nleft = 80 g * 0.5^(elapsed / half_life)",
    result: "23.8633949138971",
  },
  {
    about: `ph, acid, buffer, molarity, concentration, dilution, dilute, titration, stoichiometry, reaction yield,
      equilibrium constant, arrhenius, nernst`,
    questions: `How acidic is this solution? How much water do I add to make it weaker? How many grams do I
      dissolve for a molar solution? How much product does the reaction give?`,
    sheet: "stock = 0.5 mol/L\ndiluted = stock * 10 mL / (250 mL)\npH = -log10(diluted / (1 mol/L))",
    result: "1.69897000433602",
  },
  {
    about: "dose, dosage, mg per kg, infusion, drip rate, body surface area, clearance, calories, bmr",
    questions: `How many ml or tablets of a medicine does a patient of this weight get? How many drops a minute
      for the IV? How much should I eat a day?`,
    sheet: "weight = 18 kg\ndaily = 45 mg/kg * weight\ndose = daily / 3 to mg",
    result: "270",
  },
]
