# Model-written; not reviewed by a clinician.
name: Rickets
synonyms: [Nutritional rickets, Vitamin D deficiency rickets, Hypophosphatemic rickets, X-linked hypophosphatemia]
icd10cm: E55.0
urgency: routine
department: paediatrics
summary: >-
  A dark-skinned infant or toddler, exclusively breastfed without supplements and rarely in the sun, grows poorly and
  walks late with bowed legs and a waddle. There is frontal bossing, a wide fontanelle, a soft skull, widened wrists and
  beading of the costochondral junctions. Alkaline phosphatase and parathyroid hormone are high and phosphate and
  vitamin D low. Radiographs show cupped, frayed metaphyses.
per_100k: 2
age: {newborn: 0.02, infant: 1, child: 0.8, teen: 0.1, young: 0, middle: 0, old: 0}
female_share: 0.45
course: [months]
findings:
  bowed_legs: 0.7
  rachitic_rosary: 0.6
  metaphyseal_fraying: 0.55
  frontal_bossing: 0.35
  large_fontanelle: 0.25
  short_stature: 0.4
  failure_to_thrive: 0.3
  motor_delay: 0.35
  waddling_gait: 0.25
  bone_pain: 0.3
  hypotonia: 0.2
  breastfed: 0.45
  low_sun_exposure: 0.25
  african_ancestry: 0.2
  raised_alp: 0.8
  hypophosphataemia: 0.7
  hypocalcaemia: 0.45
  raised_pth: 0.6
  low_vitamin_d: 0.65
  seizure: 0.06
  fever: 0.02
  fracture_seen: 0.12
settled_by: [Wrist and knee radiographs, "Alkaline phosphatase, phosphate, PTH and vitamin D"]
treatments: [medication, lifestyle]
